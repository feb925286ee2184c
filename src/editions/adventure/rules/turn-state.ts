import type { UncountedDefeat } from "../../../game/forecast";
import type { Verb } from "../../../game/offers";
import type { GameActor, GameArchive, Tile } from "../../../game/types";

/** What the rules must remember within a turn. Only the chain outlives the turn. */
export class TurnState {
  /** The enemies that Mario has defeated since the others last had their turn. */
  chain = 0;
  /** Those of the chain that were bred, and paid nothing. */
  bredInChain = 0;
  /** The names of the badges that have given Mario a free move in this chain. */
  freeMoves: readonly string[] = [];
  /** Mario's own move is still being played out. */
  isMariosMove = false;
  /** The name of a badge for each time that it has acted in this turn. */
  badgesUsed: string[] = [];
  /** The world is stopped: nobody but Mario acts in this turn. */
  isStopped = false;
  /** The kind that has taken a heart in this turn. Nothing can then take a second. */
  woundedBy: string | undefined = undefined;
  /** A badge has blocked a hit, after which nothing else hurts Mario in this turn. */
  hasBlockedHit = false;
  hasLeapt = false;
  /** The verb of Mario's choice. */
  verb: Verb | undefined = undefined;
  /** What has fallen in this turn without counting as a defeat. */
  uncountedDefeats: UncountedDefeat[] = [];
  /** The tiles on which enemies have fallen in this turn, in order. Bred enemies are among them. */
  fallen: Tile[] = [];
  /** The actors that a conveyor has moved in this turn, which the next conveyor leaves alone. */
  conveyed: Set<GameActor> | undefined = undefined;
  /** The blasts that are going off now, in order. */
  readonly blasts: {
    readonly centre: Tile;
    readonly cause: string;
    readonly isFriendly: boolean;
  }[] = [];

  beginTurn(verb?: Verb): void {
    this.verb = verb;
    this.isStopped = false;
    this.woundedBy = undefined;
    this.hasBlockedHit = false;
    this.hasLeapt = false;
    this.uncountedDefeats = [];
    this.fallen = [];
    this.isMariosMove = true;
    this.badgesUsed = [];
  }

  endChain(): void {
    this.chain = this.bredInChain = 0;
    this.freeMoves = [];
  }

  persist(archive: GameArchive): void {
    this.chain = archive.count("chain", this.chain);
    this.bredInChain = archive.count("bredInChain", this.bredInChain);
    this.freeMoves = archive.words("freeMoves", this.freeMoves);
  }
}
