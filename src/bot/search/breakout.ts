import type { Work } from "../../support/task";
import type { GoalHeuristic } from "./goal-heuristic";
import type { GameTree } from "./game-tree";

/** The search gives up after trying the choices of this many states. */
const MOST_STATES = 1200;
/** Mario must be able to last this many turns unhurt where the search takes him. */
const SAFE_TURNS = 2;
/** The game is in a loop once it has come back to earlier states this often. */
const REPEATS = 3;

export type Breakout =
  { readonly result: "found"; readonly first: string } | { readonly result: "none" | "gave-up" };

/**
 * Tells whether the game has gone round a loop since it last came nearer to its goal. If so, it
 * gives the distance to beat: the least among the recent states, which come oldest first.
 */
export function distanceToBeat(
  recent: readonly GameTree[],
  heuristic: GoalHeuristic,
): number | undefined {
  if (!hasLoop(recent)) return undefined;
  const distances = recent.map(({ game }) => heuristic.turnsLeft(game.view()));
  const least = Math.min(...distances);
  return hasLoop(recent.slice(distances.indexOf(least))) ? least : undefined;
}

/** A wait that changes nothing is not counted, since only a player would make one. */
function hasLoop(states: readonly GameTree[]): boolean {
  const keys = states.map(({ key }) => key).filter((key, index, all) => key !== all[index - 1]);
  return keys.length - new Set(keys).size >= REPEATS;
}

/**
 * Looks for the shortest way out of a loop: to a win, or to a safe state that is nearer to the goal
 * than a distance. It tries every choice, breadth first, and spends a heart only when it has tried
 * all the ways that cost none. Then it would rather spend the heart on a win, if it can see one.
 */
export function* breakOut(
  start: GameTree,
  distance: number,
  heuristic: GoalHeuristic,
): Work<Breakout> {
  const seen = new Set([start.key]);
  const hearts = start.game.view().mario.hp;
  let nearer: Breakout | undefined;
  let tried = 0;
  let queue = [{ tree: start, first: "" }];
  while (queue.length > 0) {
    const wounded: typeof queue = [];
    // The loop also visits the states that it appends.
    for (const { tree, first } of queue) {
      yield;
      const view = tree.game.view();
      if (view.isSuccess) return { result: "found", first };
      if (!nearer && first && heuristic.turnsLeft(view) < distance && canLast(tree, SAFE_TURNS)) {
        nearer = { result: "found", first };
        if (view.mario.hp >= hearts) return nearer;
      }
      if (++tried > MOST_STATES) return nearer ?? { result: "gave-up" };
      for (const branch of tree.branches) {
        const { game, key } = branch;
        if (seen.has(key) || (game.isOver && !game.view().isSuccess)) continue;
        seen.add(key);
        (game.wasWounded ? wounded : queue).push({ tree: branch, first: first || game.lastAction });
      }
    }
    queue = wounded;
  }
  return { result: "none" };
}

function canLast(tree: GameTree, turns: number): boolean {
  if (tree.game.isOver) return tree.game.view().isSuccess;
  return turns === 0 || tree.branches.some((it) => !it.game.wasWounded && canLast(it, turns - 1));
}
