import type { Playthrough } from "../playthrough/playthrough";

/** A replay leaves a copy of the game this often, so that the next is short. */
const STEPPING_STONES = 32;

/** One menu of a game, which knows the way that led to it. Forks share their common past. */
export class Moment {
  private constructor(
    private readonly before: Moment | undefined,
    /** What was played to come here. */
    readonly action: string | undefined,
    /** Makes the game as it stood here, where that needs no replay. */
    private open: (() => Playthrough) | undefined,
  ) {}

  static first(open: () => Playthrough): Moment {
    return new Moment(undefined, undefined, open);
  }

  after(action: string): Moment {
    return new Moment(this, action, undefined);
  }

  /** The ids that lead here from an earlier moment; by default from the first. */
  actionsSince(start?: Moment): string[] {
    return Moment.way(this, (moment) => moment === start).flatMap(({ action }, index) =>
      index > 0 && action !== undefined ? action : [],
    );
  }

  /** The game as it stood here, played again. */
  recall(): Playthrough {
    const [start, ...way] = Moment.way(this, ({ open }) => open !== undefined);
    const game = start?.open?.();
    if (!game) throw new Error("A game's history has no beginning");
    for (const moment of way) {
      game.step(moment.action ?? "");
      if (game.turnsPlayed % STEPPING_STONES > 0) continue;
      const stone = game.copy();
      moment.open = () => stone.copy();
    }
    return game;
  }

  /** From the latest moment that passes a test, or else the first, to the end. */
  private static way(end: Moment, isStart: (moment: Moment) => boolean): Moment[] {
    const way = [end];
    for (let moment = end; moment.before && !isStart(moment); moment = moment.before) {
      way.push(moment.before);
    }
    return way.reverse();
  }
}
