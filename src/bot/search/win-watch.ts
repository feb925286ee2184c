import type { Playthrough } from "../../playthrough/playthrough";
import { LIMITS } from "../../support/limits";
import { Solver } from "./solver";

/**
 * Follows a puzzle as it is played, and works out whether it can still be won at any cost in
 * hearts.
 */
export class WinWatch {
  /** This holds the answer for each state key. A state too deep to search counts as winnable. */
  private readonly verdicts = new Map<string, boolean>();
  private search: { key: string; solver: Solver } | undefined;

  constructor(private readonly game: Playthrough) {}

  /** This is undefined until `think` has found the answer for the present state. */
  get isWinLeft(): boolean | undefined {
    return this.verdicts.get(this.game.stateKey());
  }

  /** Searches some more states, so that a screen can spread the work over its idle moments. */
  think(states = Infinity): void {
    const { game, verdicts } = this;
    const key = game.stateKey();
    if (verdicts.has(key)) return;
    if (this.search?.key !== key) {
      this.search = {
        key,
        solver: new Solver(game, { mayBeHurt: true, mostStates: LIMITS.quickSolverStates }),
      };
    }
    const solution = this.search.solver.advance(states);
    if (!solution) return;
    this.search = undefined;
    verdicts.set(key, solution.result !== "unsolvable");
    // Every state on the way to the win is winnable too, so it needs no search of its own.
    const ahead = game.exactFork();
    for (const id of solution.result === "solved" ? solution.actions : []) {
      ahead.step(id);
      verdicts.set(ahead.stateKey(), true);
    }
  }
}
