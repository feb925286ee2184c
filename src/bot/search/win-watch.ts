import type { Playthrough } from "../../playthrough/playthrough";
import { LIMITS } from "../../support/limits";
import { Solver } from "./solver";

/** Follows a puzzle as it is played, and works out whether it can still be won, hearts or no. */
export class WinWatch {
  /** By position. One that is too deep to search counts as having a win. */
  private readonly verdicts = new Map<string, boolean>();
  private search: { position: string; solver: Solver } | undefined;

  constructor(private readonly game: Playthrough) {}

  /** Nothing until `think` has found out. */
  get isWinLeft(): boolean | undefined {
    return this.verdicts.get(this.game.stateKey());
  }

  think(states = Infinity): void {
    const { game, verdicts } = this;
    const position = game.stateKey();
    if (verdicts.has(position)) return;
    if (this.search?.position !== position) {
      this.search = {
        position,
        solver: new Solver(game, { mayBeHurt: true, mostStates: LIMITS.quickSolverStates }),
      };
    }
    const solution = this.search.solver.advance(states);
    if (!solution) return;
    this.search = undefined;
    verdicts.set(position, solution.result !== "unsolvable");
    // A player who is on the right way then costs no further search.
    const ahead = game.fork();
    for (const id of solution.result === "solved" ? solution.actions : []) {
      ahead.step(id);
      verdicts.set(ahead.stateKey(), true);
    }
  }
}
