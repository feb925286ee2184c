import type { Work } from "../../support/task";
import { wary } from "./glances";
import type { Move, State, StateGraph } from "./state-graph";

// These searches grade generated puzzles. They share no code with the solver or the planner, which
// may improve, because a seed must give the same puzzle in every release.

export interface Wins {
  /** One of the shortest wins. */
  readonly line: readonly Move[];
  /** How many shortest wins there are. */
  readonly count: number;
}

export interface Bounds {
  readonly turns: number;
  readonly states: number;
}

/**
 * Finds the shortest wins, breadth first. "none" is proved, as far as the bound on turns. The count
 * stops early once `isEnough` says that further wins would change nothing.
 */
export function* shortestWins(
  graph: StateGraph,
  from: State,
  bounds: Bounds,
  isEnough: (wins: Wins) => boolean = () => true,
): Work<Wins | "none" | "unknown"> {
  const seen = new Set([from]);
  let layer = new Map<State, Wins>([[from, { line: [], count: 1 }]]);
  for (let turn = 1; turn <= bounds.turns && layer.size > 0; turn++) {
    if (seen.size > bounds.states) return "unknown";
    const next = new Map<State, Wins>();
    let wins: Wins | undefined;
    for (const [state, { line, count }] of layer) {
      for (const move of yield* graph.movesOf(state)) {
        const join = (known: Wins | undefined): Wins => ({
          line: known?.line ?? [...line, move],
          count: (known?.count ?? 0) + count,
        });
        if (!move.to) wins = join(wins);
        else if (!seen.has(move.to)) next.set(move.to, join(next.get(move.to)));
      }
      if (wins && isEnough(wins)) break;
    }
    if (wins) return wins;
    for (const state of next.keys()) seen.add(state);
    layer = next;
  }
  return "none";
}

/** Moves look alike to a hasty player if they differ by less than a step, which counts 10. */
const ALIKE = 8;
/** A hasty player who can wander through more states than this is taken to win in the end. */
const MOST_WANDERING = 100;

/**
 * Gives the fewest turns in which a player wins who always takes a move that looks best two turns
 * later, or Infinity if he never does. Where moves look alike, each of them is followed.
 */
export function* turnsByLookingAhead(graph: StateGraph): Work<number> {
  const reached = new Map([[graph.start, 0]]);
  for (const [state, turns] of reached) {
    if (reached.size > MOST_WANDERING) return reached.size;
    const prospects = new Map<State, number>();
    for (const { to } of yield* graph.movesOf(state)) {
      if (!to) return turns + 1;
      const replies = yield* graph.movesOf(to);
      prospects.set(to, Math.min(...replies.map((reply) => graph.distanceOf(reply.to, wary))));
    }
    const best = Math.min(...prospects.values());
    if (best === -Infinity) return turns + 2;
    for (const [next, prospect] of prospects)
      if (prospect <= best + ALIKE && !reached.has(next)) reached.set(next, turns + 1);
  }
  return Infinity;
}

/** A trap is proved by trying every state after it, so only a small one counts. */
const TRAP_BOUNDS: Bounds = { turns: Infinity, states: 40 };

/**
 * Finds a tempting move that loses, and gives the ids up to and including it. Such a move branches
 * off the solution, does no harm yet, seems to gain at least as much as the right one, and leaves no win.
 */
export function* findTrap(graph: StateGraph, line: readonly Move[]): Work<string[] | undefined> {
  let state = graph.start;
  for (const [turn, right] of line.entries()) {
    if (!right.to) break;
    for (const move of yield* graph.movesOf(state)) {
      const { id, to } = move;
      if (!to || to === right.to || !graph.looksLikeProgress(state, move)) continue;
      if (graph.distanceOf(to) > graph.distanceOf(right.to)) continue;
      if ((yield* shortestWins(graph, to, TRAP_BOUNDS)) === "none")
        return [...line.slice(0, turn).map((move) => move.id), id];
    }
    state = right.to;
  }
  return undefined;
}
