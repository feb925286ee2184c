import type { WorldPlan } from "../../game/content/plan";
import type { Playthrough } from "../../playthrough/playthrough";
import { resultOf } from "../../playthrough/practice";
import { refusalOf } from "../../playthrough/refusal";
import { LIMITS } from "../../support/limits";
import type { Work } from "../../support/task";
import { statesFor, worthTrying } from "./solver";

/**
 * Looks depth first for a line that keeps Mario unhurt through a given turn. One search can be
 * asked about several starting turns, which then share its dead ends and its limit.
 *
 * It plays on forks, so no line draws on what a block hides. A fork only guesses at that, so a line
 * counts only once it has also worked in the real game.
 */
export class SafeLineSearch {
  hasGivenUp = false;
  private statesLeft: number;
  /** For each state key, this holds a number of turns that Mario cannot last from that state. */
  private readonly deadEnds = new Map<string, number>();
  /** This counts the lines that worked on a fork but not in the real game. */
  private falseLines = 0;

  constructor(
    plan: WorldPlan,
    private lastTurn: number,
    mostStates: number = LIMITS.reviewStates,
  ) {
    this.statesLeft = statesFor(plan, mostStates);
  }

  /** Returns a line from the game's present menu, if there is one within the limit. */
  from(game: Playthrough): Work<string[] | undefined> {
    return this.extend([], game.fork(), game);
  }

  /**
   * Given a line from the game's menu, returns one as long that also leaves a safe choice at its
   * end, if the limit allows. The first line found may leave Mario cornered, which teaches little.
   */
  *withWayOn(line: string[], game: Playthrough): Work<string[]> {
    const length = this.lastTurn - game.turnsTaken;
    if (line.length < length) return line;
    this.lastTurn++;
    const longer = yield* this.from(game);
    this.lastTurn--;
    return longer?.slice(0, length) ?? line;
  }

  /** `seen` is the fork that `line` has led to, and `start` is the real game before the line. */
  private *extend(
    line: string[],
    seen: Playthrough,
    start: Playthrough,
  ): Work<string[] | undefined> {
    const key = seen.stateKey();
    const turnsLeft = this.lastTurn - seen.turnsTaken;
    if (turnsLeft >= (this.deadEnds.get(key) ?? Infinity)) return undefined;
    yield;
    const { falseLines } = this;
    for (const id of worthTrying(seen)) {
      this.hasGivenUp ||= this.statesLeft-- <= 0;
      if (this.hasGivenUp) return undefined;
      const after = seen.fork();
      after.step(id);
      const longer = [...line, id];
      const result = resultOf(after, this.lastTurn);
      if (result === "worked" && this.reallyWorks(longer, start)) return longer;
      const found = result === undefined && (yield* this.extend(longer, after, start));
      if (found) return found;
    }
    // Another way to a state that only looks the same may still work in the real game.
    if (this.falseLines === falseLines) this.deadEnds.set(key, turnsLeft);
    return undefined;
  }

  private reallyWorks(line: readonly string[], start: Playthrough): boolean {
    const game = start.copy();
    const works = line.every((id, index) => {
      if (refusalOf(() => game.step(id))) return false;
      return resultOf(game, this.lastTurn) === (index === line.length - 1 ? "worked" : undefined);
    });
    if (!works) this.falseLines++;
    return works;
  }
}
