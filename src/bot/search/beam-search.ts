import { stepsBetween } from "../../engine/geometry";
import type { Work } from "../../support/task";
import type { Evaluator } from "./evaluator";
import type { GameTree } from "./game-tree";

/** The search keeps this many lines after the first turn, the second, and each later one. */
const BEAM_WIDTHS = [6, 4, 2];
/** At most this many of the kept lines may begin with the same choice. */
const MOST_WITH_SAME_START = 2;
/** In a run, the search keeps fewer lines while no enemy is this near. */
const CALM_DISTANCE = 3;
const CALM_BEAM_WIDTH = 2;
/** A gain counts this much more for each turn that it comes sooner, so none is put off for ever. */
const EARLY_BONUS = 0.1;

/** A line is some choices in a row, with the copy of the game that they lead to. */
export interface Line {
  readonly tree: GameTree;
  readonly before: Line | undefined;
  readonly first: string;
  readonly length: number;
  /** `value` is that of the line's last state, and `sum` adds up those of all its states. */
  readonly value: number;
  readonly sum: number;
}

interface Search {
  readonly depth: number;
  readonly evaluator: Evaluator;
  /** If this is set, a line may return to a state that it has passed through. */
  readonly mayCircle?: boolean;
}

/** Finds a good line of some turns. After each turn it follows only the few lines that score best. */
export function* bestLine(
  tree: GameTree,
  { depth, evaluator, mayCircle = false }: Search,
): Work<Line | undefined> {
  const { enemies, mario } = tree.game.view();
  const isCalm = enemies.every((enemy) => stepsBetween(enemy, mario) > CALM_DISTANCE);
  const widths = isCalm && tree.game.plan.level ? [CALM_BEAM_WIDTH] : BEAM_WIDTHS;
  let beam: Line[] = [{ tree, before: undefined, first: "", length: 0, value: 0, sum: 0 }];
  for (let length = 1; length <= depth; length++) {
    const lines: Line[] = [];
    for (const line of beam) {
      yield;
      lines.push(...(line.tree.game.isOver ? [line] : extend(line, evaluator)));
    }
    lines.sort((a, b) => score(b, length) - score(a, length));
    const width = widths[Math.min(length, widths.length) - 1] ?? 1;
    beam = mostPromising(lines, length < depth ? width : 1, mayCircle);
  }
  return beam[0];
}

/** Ranks a line. One that has ended the game keeps its last value for the turns that are left. */
const score = ({ value, sum, length }: Line, horizon: number): number =>
  value + EARLY_BONUS * (sum + (horizon - length) * value);

function extend(before: Line, evaluator: Evaluator): Line[] {
  return before.tree.branches.map((tree) => {
    const value = evaluator.evaluate(tree.game.view());
    const first = before.first || tree.game.lastAction;
    return { tree, before, first, length: before.length + 1, value, sum: before.sum + value };
  });
}

/** Takes the first of some sorted lines that end in different states and do not all begin alike. */
function mostPromising(lines: readonly Line[], width: number, mayCircle: boolean): Line[] {
  const kept: Line[] = [];
  for (const line of lines) {
    if (kept.length === width) break;
    if (kept.filter(({ first }) => first === line.first).length >= MOST_WITH_SAME_START) continue;
    if (!mayCircle && isCircle(line)) continue;
    if (kept.every(({ tree }) => tree.key !== line.tree.key)) kept.push(line);
  }
  return kept;
}

/** Tells whether a line ends in a state that it has passed through. It could be played for ever. */
function isCircle(line: Line): boolean {
  for (let earlier = line.before; earlier; earlier = earlier.before)
    if (earlier.tree.key === line.tree.key) return true;
  return false;
}
