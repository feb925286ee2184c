import type { WorldPlan } from "../../game/content/plan";
import type { Playthrough } from "../../playthrough/playthrough";
import { LIMITS } from "../../support/limits";
import type { Work } from "../../support/task";

export type Solution =
  | {
      readonly result: "solved";
      readonly actions: readonly string[];
      /** How many shortest wins there are, if the solver was asked to count them. */
      readonly wins?: number;
    }
  | { readonly result: "unsolvable" | "gave-up" };

export interface SolverOptions {
  readonly mostStates?: number | undefined;
  /** If this is set, a win counts even if it costs hearts. */
  readonly mayBeHurt?: boolean;
  /** If this is set, the search goes on after the first win, to count all that are as short. */
  readonly countsWins?: boolean;
}

/** An actor or an item costs a search as much as this many tiles. */
const TILES_PER_THING = 40;

/** Gives the limit of states. A larger world gets fewer, since each takes more time and memory. */
export function statesFor({ zones }: WorldPlan, most: number = LIMITS.solverStates): number {
  const size = zones.reduce(
    (sum, zone) => sum + zone.grounds.length + TILES_PER_THING * zone.placements.length,
    0,
  );
  return Math.max(1, Math.floor(most * Math.min(1, LIMITS.solverTiles / size)));
}

/**
 * Finds a shortest win by trying every choice on copies of the game, breadth first. To save memory
 * it keeps only the path to each state, and replays that path when the state's turn comes.
 */
export class Solver {
  readonly mostStates: number;
  /** This gives each state's number by its key. */
  private readonly seen: Map<string, number>;
  /**
   * States are numbered as they are found. These lists give the parent of each, and the choice
   * between.
   */
  private readonly parents = [-1];
  private readonly choices = [""];
  /** These are the games on the path to the last state tried. The next state shares most of it. */
  private readonly gamesOnPath: { state: number; game: Playthrough }[];
  private next = 0;
  /** This gives the number of shortest paths to each state. */
  private readonly ways = [1];
  /** The first state that is a turn deeper than those being tried. */
  private deeper = 0;
  private found: { readonly actions: readonly string[]; wins: number } | undefined;

  constructor(
    game: Playthrough,
    private readonly options: SolverOptions = {},
  ) {
    this.mostStates = statesFor(game.plan, options.mostStates);
    this.seen = new Map([[game.stateKey(), 0]]);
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
      const { found } = this;
      if (found && !this.options.countsWins) return { result: "solved", actions: found.actions };
      if (this.next === this.deeper) {
        if (found) return { result: "solved", ...found };
        this.deeper = this.parents.length;
      }
      if (this.next === this.parents.length) return { result: "unsolvable" };
      if (!found && this.seen.size > this.mostStates) return { result: "gave-up" };
      this.expand(this.next++);
    }
    return undefined;
  }

  /** Queues the new states that one state leads to, and notes its winning choices. */
  private expand(state: number): void {
    const { seen, ways } = this;
    const game = this.gameAt(state);
    const waysHere = ways[state] ?? 0;
    for (const id of worthTrying(game)) {
      const after = game.exactFork();
      after.step(id);
      if (after.wasWounded && !this.options.mayBeHurt) continue;
      if (after.isOver && after.view().isSuccess) {
        const before = (): string[] => this.pathTo(state).map((step) => this.choices[step] ?? "");
        (this.found ??= { actions: [...before(), id], wins: 0 }).wins += waysHere;
      }
      if (after.isOver || this.found) continue;
      const key = after.stateKey();
      const known = seen.get(key);
      if (known === undefined) {
        seen.set(key, ways.length);
        ways.push(waysHere);
        this.parents.push(state);
        this.choices.push(id);
      } else if (known >= this.deeper) ways[known] = (ways[known] ?? 0) + waysHere;
    }
  }

  /** Lists the states on the path to a state, without the start. */
  private pathTo(state: number): number[] {
    const way: number[] = [];
    for (let step = state; step > 0; step = this.parents[step] ?? 0) way.push(step);
    return way.reverse();
  }

  private gameAt(state: number): Playthrough {
    const { gamesOnPath } = this;
    let game = gamesOnPath[0]?.game;
    this.pathTo(state).forEach((step, index) => {
      if (gamesOnPath[index + 1]?.state !== step && game) {
        const after = game.exactFork();
        after.step(this.choices[step] ?? "");
        gamesOnPath.splice(index + 1, Infinity, { state: step, game: after });
      }
      game = gamesOnPath[index + 1]?.game;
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

export function* solveInSteps(game: Playthrough, options?: SolverOptions): Work<Solution> {
  const solver = new Solver(game, options);
  for (;;) {
    const solution = solver.advance(1);
    if (solution) return solution;
    yield;
  }
}
