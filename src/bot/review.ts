import type { Content } from "../game/content/content";
import type { GameEvent } from "../game/events";
import type { PastGame } from "../playthrough/game-file/past-turns";
import { Playthrough } from "../playthrough/playthrough";
import { Attempt } from "../playthrough/practice";
import { refusalOf } from "../playthrough/refusal";
import { Task, type Work } from "../support/task";
import { SafeLineSearch } from "./search/safe-line";

/** A line may begin this many turns before the hit. */
const TURNS_BEFORE = 4;
/** A line must stay unhurt this many turns after the hit, so that it does not merely put it off. */
export const TURNS_AFTER = 2;

/** A way to save a heart: the ids to play, from the menu of turn `from` on. */
export interface Rescue {
  readonly from: number;
  readonly line: readonly string[];
  /** The game at that menu. Play on a copy of it. */
  readonly game: Playthrough;
  /** The id that the player chose there. */
  readonly chosen: string;
}

export interface LostHeart {
  /** The turn that cost the heart. */
  readonly turn: number;
  /** What happened in that turn. */
  readonly events: readonly GameEvent[];
  /** The name of the level, in a run. */
  readonly level: string | undefined;
  /** The earliest turn from which a rescue may begin. */
  readonly earliest: number;
  readonly rescue: Rescue | undefined;
  /** Whether the search reached its limit, so that a rescue may exist all the same. */
  readonly gaveUp: boolean;
}

/** With dice, no line is sure to work. */
export const canReview = ({ edition }: Content): boolean => !edition.hasDice;

/** Goes through a game, and finds for each lost heart the latest turn that could have saved it. */
export class Review {
  /** The hearts that have been reviewed so far, in the order in which they were lost. */
  readonly hearts: LostHeart[] = [];
  /**
   * If the game's file is damaged or from other rules, this is a turn that does not come out as it
   * says. No heart is then listed, since a line could begin on a board that the player never saw.
   */
  differsAt: number | undefined;
  /** The game may be undone or played on later, so its present history is kept. */
  readonly past: PastGame;
  /** A screen spreads this over its idle moments. */
  readonly task: Task<void>;

  constructor(
    { header, plan, history }: PastGame,
    private readonly mostStates?: number,
  ) {
    this.past = { header, plan, history };
    this.task = new Task(this.reviewTurns());
  }

  /** Does what is left of the review. */
  think(): this {
    this.task.finish();
    return this;
  }

  /** The heart that is offered first: the last one that could have been saved. */
  get lastSavable(): LostHeart | undefined {
    return this.hearts.findLast(({ rescue }) => rescue);
  }

  /** Starts practice where the heart's rescue begins, or else as far back as one might. */
  attempt({ turn, rescue, earliest }: LostHeart): Attempt {
    const from = rescue?.from ?? earliest;
    return new Attempt(this.past, this.past.history.atMenuOf(from), turn + TURNS_AFTER);
  }

  private *reviewTurns(): Work<void> {
    const { header, plan, history } = this.past;
    const game = new Playthrough(plan, header.seed);
    /** These are copies of the game at its latest menus in this level, newest first. */
    let menus: Playthrough[] = [];
    for (const { action, turnsTaken, checkpoint } of history.turnsSince()) {
      menus = [game.copy(), ...menus.slice(0, TURNS_BEFORE)];
      const isRefused = refusalOf(() => game.step(action)) !== undefined;
      if (isRefused || (checkpoint?.isFromFile && checkpoint.json !== game.snapshotText())) {
        this.differsAt = turnsTaken;
        this.hearts.length = 0;
        return;
      }
      if (game.wasWounded) this.hearts.push(yield* this.reviewHit(game, menus));
      // From the level before, leaving it as he did would count as a rescue.
      if (game.hasEnteredLevel) menus = [];
      yield;
    }
  }

  private *reviewHit(hit: Playthrough, menus: readonly Playthrough[]): Work<LostHeart> {
    const { turnsTaken: turn, events } = hit;
    // The turn that cost the heart may also have ended its level.
    const { plan } = menus[0] ?? hit;
    const search = new SafeLineSearch(plan, turn + TURNS_AFTER, this.mostStates);
    const heart = { turn, events, level: plan.level?.name, earliest: turn + 1 - menus.length };
    for (const menu of menus) {
      const first = yield* search.from(menu);
      if (!first) continue;
      const line = yield* search.withWayOn(first, menu);
      const from = menu.turnsTaken + 1;
      const chosen = this.past.history.rewoundTo(menu.stepsPlayed + 1).action;
      return { ...heart, rescue: { from, line, game: menu, chosen }, gaveUp: false };
    }
    return { ...heart, rescue: undefined, gaveUp: search.hasGivenUp };
  }
}
