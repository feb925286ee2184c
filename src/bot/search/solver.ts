import type { WorldPlan } from "../../game/content/plan";
import type { Playthrough } from "../../playthrough/playthrough";
import { LIMITS } from "../../support/limits";

export type Solution =
  | { readonly result: "solved"; readonly actions: readonly string[] }
  | { readonly result: "unsolvable" | "gave-up" };

export interface SolverOptions {
  readonly mostStates?: number | undefined;
  /** If this is set, a win counts even if it costs hearts. */
  readonly mayBeHurt?: boolean;
}

/** Gives the limit of states. A larger world gets fewer, since each takes more time and memory. */
export function statesFor({ zones }: WorldPlan, most: number = LIMITS.solverStates): number {
  const size = zones.reduce(
    (sum, zone) => sum + zone.grounds.length + TILES_PER_THING * zone.placements.length,
    0,
  );
  return Math.max(1, Math.floor(most * Math.min(1, LIMITS.solverTiles / size)));
}
const TILES_PER_THING = 40;

/**
 * Finds a shortest win by trying every choice on copies of the game, breadth first. To save memory
 * it keeps only the path to each state, and replays that path when the state's turn comes.
 */
export class Solver {
  readonly mostStates: number;
  private readonly seen: Set<string>;
  /**
   * States are numbered as they are found. These lists give the parent of each, and the choice
   * between.
   */
  private readonly parents = [-1];
  private readonly choices = [""];
  /** These are the games on the path to the last state tried. The next state shares most of it. */
  private readonly gamesOnPath: { state: number; game: Playthrough }[];
  private next = 0;

  constructor(
    game: Playthrough,
    private readonly options: SolverOptions = {},
  ) {
    this.mostStates = statesFor(game.plan, options.mostStates);
    this.seen = new Set([game.stateKey()]);
    this.gamesOnPath = [{ state: 0, game: game.exactFork() }];
  }

  get states(): number {
    return this.seen.size;
  }

  /** No win takes fewer turns than this. */
  get depth(): number {
    return this.gamesOnPath.length;
  }

  /** Tries the choices of some more states. It returns nothing while the search is not over. */
  advance(states = Infinity): Solution | undefined {
    for (let tried = 0; tried < states; tried++) {
      if (this.next === this.parents.length) return { result: "unsolvable" };
      if (this.seen.size > this.mostStates) return { result: "gave-up" };
      const state = this.next++;
      const win = this.expand(state);
      if (win)
        return {
          result: "solved",
          actions: [...this.pathTo(state).map((step) => this.choices[step] ?? ""), win],
        };
    }
    return undefined;
  }

  /**
   * Queues the new states that one state leads to, and returns a winning choice if there is one.
   */
  private expand(state: number): string | undefined {
    const game = this.gameAt(state);
    for (const id of worthTrying(game)) {
      const after = game.exactFork();
      after.step(id);
      if (after.wasWounded && !this.options.mayBeHurt) continue;
      if (after.isOver) {
        if (after.view().isSuccess) return id;
        continue;
      }
      const known = this.seen.size;
      if (this.seen.add(after.stateKey()).size === known) continue;
      this.parents.push(state);
      this.choices.push(id);
    }
    return undefined;
  }

  /** Lists the states on the path to a state, without the start. */
  private pathTo(state: number): number[] {
    const way: number[] = [];
    for (let step = state; step > 0; step = this.parents[step] ?? 0) way.push(step);
    return way.reverse();
  }

  private gameAt(state: number): Playthrough {
    const { gamesOnPath: trail } = this;
    let game = trail[0]?.game;
    this.pathTo(state).forEach((step, index) => {
      if (trail[index + 1]?.state !== step && game) {
        const after = game.exactFork();
        after.step(this.choices[step] ?? "");
        trail.splice(index + 1, Infinity, { state: step, game: after });
      }
      game = trail[index + 1]?.game;
    });
    if (!game) throw new Error("The solver has lost its way");
    return game;
  }
}

/** Lists the choices except the reset, which only leads back to the start. */
export const worthTrying = (game: Playthrough): string[] =>
  game.choices().filter((id) => id !== "reset");

export function solve(game: Playthrough, options?: SolverOptions): Solution {
  return new Solver(game, options).advance() ?? { result: "gave-up" };
}
