import type { Playthrough } from "../../playthrough/playthrough";
import type { View } from "../../playthrough/view";
import { inOneGo, type Work } from "../../support/task";
import { Memory } from "../memory";
import type { Advice, Reason } from "../reasons";
import { Evaluator, type Weights } from "./evaluator";
import { bestLine, type Line } from "./beam-search";
import { breakOut, distanceToBeat, type Breakout } from "./breakout";
import { GoalHeuristic } from "./goal-heuristic";
import { GameTree } from "./game-tree";

/** The planner notices a loop that fits in this many turns. */
const TURNS_REMEMBERED = 40;
/** A failed search for a way out of a loop is slow, so its result stands for this many turns. */
const RETRY_TURNS = 20;

/** Chooses by a beam search on copies of the game, and by a wider search once it is in a loop. */
export class Planner {
  /** The tree only saves work: a planner without it would choose the same. */
  private tree: GameTree | undefined = undefined;
  private readonly memory = new Memory(TURNS_REMEMBERED, (past) => GameTree.of(past));
  private failure: { breakout: Breakout; until: number } | undefined = undefined;

  constructor(
    private readonly depth: number,
    private readonly weights: Weights,
  ) {}

  choose(game: Playthrough): Advice {
    return inOneGo(this.think(game));
  }

  /** Works out a choice in small steps. The game must stand still meanwhile. */
  *think(game: Playthrough): Work<Advice> {
    const tree = (this.tree = GameTree.of(game, this.tree));
    this.memory.record(tree);
    const breakout = yield* this.wayOutOfLoop(game, tree);
    const evaluator = new Evaluator(game.view(), this.weights, breakout?.result === "gave-up");
    const search = { depth: this.depth, evaluator };
    const best = yield* bestLine(tree, search);
    if (breakout?.result === "found") {
      const isAgreed = best?.first === breakout.first;
      return { id: breakout.first, reason: isAgreed ? reasonFor(best, tree, evaluator) : "stuck" };
    }
    const hasWayOn = best !== undefined && !this.isFatal(best);
    if (hasWayOn && breakout?.result !== "none")
      return { id: best.first, reason: reasonFor(best, tree, evaluator) };

    // No line gets Mario anywhere alive, but one that goes in a circle may still keep him alive.
    const stalling = hasWayOn ? best : yield* bestLine(tree, { ...search, mayCircle: true });
    const isCornered = stalling !== undefined && !this.isFatal(stalling);
    if ((isCornered || game.plan.level) && game.choices().includes("reset"))
      return { id: "reset", reason: isCornered ? "stuck" : "least-harm" };
    if (isCornered) return { id: stalling.first, reason: "cornered" };
    return best
      ? { id: best.first, reason: reasonFor(best, tree, evaluator) }
      : { id: "wait", reason: "no-plan" };
  }

  /** Searches for a way out if the game is in a loop, and otherwise gives nothing. */
  private *wayOutOfLoop(game: Playthrough, tree: GameTree): Work<Breakout | undefined> {
    const view = game.view();
    const heuristic = new GoalHeuristic(view);
    const recent = yield* this.memory.recall(game, view.levelTurn);
    const distance = distanceToBeat(recent, heuristic);
    if (distance === undefined) return (this.failure = undefined);
    if (this.failure && view.turn < this.failure.until) return this.failure.breakout;
    const breakout = yield* breakOut(tree, distance, heuristic);
    if (breakout.result !== "found") this.failure = { breakout, until: view.turn + RETRY_TURNS };
    return breakout;
  }

  private isFatal({ tree }: Line): boolean {
    return this.weights.death > 0 && tree.game.view().outcome === "lost";
  }
}

/** Says in a word what the first choice of a line is good for. */
function reasonFor(best: Line, tree: GameTree, evaluator: Evaluator): Reason {
  const now = tree.game.view();
  const steps: View[] = [];
  for (let line = best; line.before; line = line.before) steps.unshift(line.tree.game.view());
  const [next = now] = steps;
  const end = best.tree.game.view();
  if (end.isSuccess)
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
  return evaluator.heuristic.turnsLeft(next) < evaluator.heuristic.turnsLeft(now)
    ? "nearer"
    : "timing";
}
