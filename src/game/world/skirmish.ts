import type { GameActor, GameArchive, Tile } from "../kingdom";

/** What a fight without dice keeps track of. Only the chain outlives a turn. */
export class Skirmish {
  /** The enemies defeated since the others last had their turn. */
  chain = 0;
  /** Nobody else acts in this turn. */
  isStopped = false;
  /** What has taken a heart in this turn. Nothing takes a second. */
  woundedBy: string | undefined = undefined;
  /** Something has taken a blow in place of a heart, and that too is all for this turn. */
  isShielded = false;
  hasLeapt = false;
  /** Whom a conveyor has moved while the grounds act. The next belt leaves them be. */
  conveyed: Set<GameActor> | undefined = undefined;
  /** Those going off now, in order. */
  readonly blasts: { readonly centre: Tile; readonly cause: string }[] = [];

  beginTurn(): void {
    this.isStopped = false;
    this.woundedBy = undefined;
    this.isShielded = false;
    this.hasLeapt = false;
  }

  persist(archive: GameArchive): void {
    this.chain = archive.count("chain", this.chain);
  }
}
