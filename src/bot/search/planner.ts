import { stepsBetween } from "../../engine/geometry";
import type { Playthrough } from "../../playthrough/playthrough";
import type { View } from "../../playthrough/view";
import { Memory } from "../memory";
import type { Advice, Reason } from "../reasons";
import { Evaluator, type Weights } from "./appraiser";
import { breakOut, distanceToBeat, type Breakout } from "./breakout";
import { GoalHeuristic } from "./goal-heuristic";
import { GameTree } from "./game-tree";

/** The lines that are followed further after the first turn, the second and each later one. */
const BEAM_WIDTHS = [6, 4, 2];
/** The most of them that may begin alike. */
const MOST_WITH_SAME_START = 2;
/** With no enemy this near, few lines are enough. */
const CALM_DISTANCE = 3;
const CALM_BEAM_WIDTH = 2;
/** A gain counts for this much more for each turn that it comes sooner, so that none is put off for ever. */
const EARLY_BONUS = 0.1;
/** The planner notices a loop that fits in this many turns. */
const TURNS_REMEMBERED = 40;
const RETRY_TURNS = 20;

/** Some choices in a row, and the copy of the game that they lead to. */
interface Line {
  readonly tree: GameTree;
  readonly before: Line | undefined;
  readonly first: string;
  readonly length: number;
  /** The worth of where it ends, and the sum of all the worths on its way. */
  readonly worth: number;
  readonly sum: number;
}

/** Looks some turns ahead, by a beam search on copies of the game. */
export class Planner {
  /** The tree only saves work: a planner without it would choose the same. */
  private tree: GameTree | undefined = undefined;
  private readonly memory = new Memory(TURNS_REMEMBERED, (past) => GameTree.of(past));
  /** A failed search for a way out of a loop is slow, so its result stands for some turns. */
  private failure: { breakout: Breakout; until: number } | undefined = undefined;

  constructor(
    private readonly depth: number,
    private readonly values: Weights,
  ) {}

  choose(game: Playthrough): Advice {
    const tree = (this.tree = GameTree.of(game, this.tree));
    this.memory.record(tree);
    const breakout = this.wayOutOfLoop(game, tree);
    if (breakout?.result === "found") return { id: breakout.first, reason: "stuck" };

    const appraiser = new Evaluator(game.view(), this.values, breakout !== undefined);
    const best = this.bestLine(tree, appraiser, false);
    const hasWayOn = best !== undefined && !this.isFatal(best);
    if (hasWayOn && breakout?.result !== "none")
      return { id: best.first, reason: reasonFor(best, tree, appraiser) };

    // No line gets Mario anywhere alive, but one that goes in a circle may still keep him alive.
    const stalling = hasWayOn ? best : this.bestLine(tree, appraiser, true);
    const isCornered = stalling !== undefined && !this.isFatal(stalling);
    if ((isCornered || game.plan.level) && game.choices().includes("reset"))
      return { id: "reset", reason: isCornered ? "stuck" : "least-harm" };
    if (isCornered) return { id: stalling.first, reason: "cornered" };
    return best
      ? { id: best.first, reason: reasonFor(best, tree, appraiser) }
      : { id: "wait", reason: "no-plan" };
  }

  /** Gives nothing unless the game is in a loop. */
  private wayOutOfLoop(game: Playthrough, tree: GameTree): Breakout | undefined {
    const view = game.view();
    const errand = new GoalHeuristic(view);
    const distance = distanceToBeat(this.memory.recall(game, view.levelTurn), errand);
    if (distance === undefined) return (this.failure = undefined);
    if (this.failure && view.turn < this.failure.until) return this.failure.breakout;
    const breakout = breakOut(tree, distance, errand);
    if (breakout.result !== "found") this.failure = { breakout, until: view.turn + RETRY_TURNS };
    return breakout;
  }

  private isFatal({ tree }: Line): boolean {
    return this.values.death > 0 && tree.game.view().outcome === "lost";
  }

  private bestLine(tree: GameTree, appraiser: Evaluator, mayCircle: boolean): Line | undefined {
    const { enemies, mario } = tree.game.view();
    const isCalm = enemies.every((enemy) => stepsBetween(enemy, mario) > CALM_DISTANCE);
    const widths = isCalm && tree.game.plan.level ? [CALM_BEAM_WIDTH] : BEAM_WIDTHS;
    let beam: Line[] = [{ tree, before: undefined, first: "", length: 0, worth: 0, sum: 0 }];
    for (let length = 1; length <= this.depth; length++) {
      const lines = beam.flatMap((line) =>
        line.tree.game.isOver ? line : extend(line, appraiser),
      );
      lines.sort((a, b) => score(b, length) - score(a, length));
      const width = widths[Math.min(length, widths.length) - 1] ?? 1;
      beam = mostPromising(lines, length < this.depth ? width : 1, mayCircle);
    }
    return beam[0];
  }
}

/** A line that has ended stays as it is for the turns that are left. */
const score = ({ worth, sum, length }: Line, horizon: number): number =>
  worth + EARLY_BONUS * (sum + (horizon - length) * worth);

function extend(before: Line, appraiser: Evaluator): Line[] {
  return before.tree.branches.map((tree) => {
    const worth = appraiser.evaluate(tree.game.view());
    const first = before.first || tree.game.lastAction;
    return { tree, before, first, length: before.length + 1, worth, sum: before.sum + worth };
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

function reasonFor(best: Line, tree: GameTree, appraiser: Evaluator): Reason {
  const now = tree.game.view();
  const steps: View[] = [];
  for (let line = best; line.before; line = line.before) steps.unshift(line.tree.game.view());
  const [next = now] = steps;
  const end = best.tree.game.view();
  if (end.outcome === "won")
    return now.level?.leadsOn ? { leavesIn: best.length } : { winsIn: best.length };
  if (next.mario.hp !== now.mario.hp) return next.mario.hp < now.mario.hp ? "least-harm" : "heal";
  const defeatsBy = (view: View): number => view.enemiesDefeated - now.enemiesDefeated;
  if (defeatsBy(next) > 0) return { defeats: defeatsBy(next), within: 1 };

  if (tree.branches.some(({ game }) => game.lastAction === "wait" && game.wasWounded))
    return "escape";
  const defeats = defeatsBy(end);
  if (defeats > 0)
    return { defeats, within: 1 + steps.findIndex((view) => defeatsBy(view) === defeats) };
  if (end.coins > now.coins || end.inventory.length > now.inventory.length) return "gain";
  return appraiser.heuristic.turnsLeft(next) < appraiser.heuristic.turnsLeft(now)
    ? "nearer"
    : "timing";
}
