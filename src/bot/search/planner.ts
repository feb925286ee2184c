import { stepsBetween } from "../../engine/geometry";
import type { Playthrough } from "../../playthrough/playthrough";
import type { View } from "../../playthrough/view";
import type { Advice, Reason } from "../reasons";
import { Appraiser, type Values } from "./appraiser";
import { GameTree } from "./game-tree";

/** The lines that are followed further after the first turn, the second and each later one. */
const BEAMS = [6, 4, 2];
/** The most of them that may begin alike. */
const ALIKE = 2;
/** With no enemy this near, few lines are enough. */
const NEAR = 3;
const CALM_BEAM = 2;
/** A gain counts for this much more for each turn that it comes sooner, so that none is put off for ever. */
const HASTE = 0.1;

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

/** Looks so many turns ahead by a beam search on copies of the game. */
export class Planner {
  /** It only saves work: a new planner would choose the same. */
  private tree: GameTree | undefined = undefined;

  constructor(
    private readonly depth: number,
    private readonly values: Values,
  ) {}

  choose(game: Playthrough): Advice {
    this.tree = GameTree.of(game, this.tree);
    const appraiser = new Appraiser(game.view(), this.values);
    const best = this.withoutStalling(this.tree, appraiser);
    if (!best) return { id: "wait", reason: "no-plan" };
    const isDoomed = this.values.death > 0 && best.tree.game.view().outcome === "lost";

    if (isDoomed && game.plan.level && game.choices().includes("reset"))
      return { id: "reset", reason: "least-harm" };
    return { id: best.first, reason: reasonFor(best, this.tree, appraiser) };
  }

  /** A choice that changes nothing would be made again and again, so any other that is as safe comes first. */
  private withoutStalling(tree: GameTree, appraiser: Appraiser): Line | undefined {
    const best = this.bestLine(tree, appraiser, []);
    const now = tree.game.stateKey({ ignoreClock: true });
    const isIdle = ({ game }: GameTree): boolean => game.stateKey({ ignoreClock: true }) === now;
    if (!best || !tree.branches.some((it) => it.game.lastAction === best.first && isIdle(it)))
      return best;
    const other = this.bestLine(tree, appraiser, tree.branches.filter(isIdle));
    const heartsAfter = (line: Line): number => line.tree.game.view().mario.hp;
    return other && heartsAfter(other) >= heartsAfter(best) ? other : best;
  }

  private bestLine(
    tree: GameTree,
    appraiser: Appraiser,
    barred: readonly GameTree[],
  ): Line | undefined {
    const { enemies, mario } = tree.game.view();
    const isCalm = enemies.every((enemy) => stepsBetween(enemy, mario) > NEAR);
    const widths = isCalm && tree.game.plan.level ? [CALM_BEAM] : BEAMS;
    let beam: Line[] = [{ tree, before: undefined, first: "", length: 0, worth: 0, sum: 0 }];
    for (let length = 1; length <= this.depth; length++) {
      let lines = beam.flatMap((line) => (line.tree.game.isOver ? line : branch(line, appraiser)));
      lines = lines.filter((line) => !barred.includes(line.tree));
      lines.sort((a, b) => score(b, length) - score(a, length));
      const width = widths[Math.min(length, widths.length) - 1] ?? 1;
      beam = mostPromising(lines, length < this.depth ? width : 1);
    }
    return beam[0];
  }
}

/** A line that has ended stays as it is for the turns that are left. */
const score = ({ worth, sum, length }: Line, horizon: number): number =>
  worth + HASTE * (sum + (horizon - length) * worth);

function branch(before: Line, appraiser: Appraiser): Line[] {
  return before.tree.branches.map((tree) => {
    const worth = appraiser.worthOf(tree.game.view());
    const first = before.first || tree.game.lastAction;
    return { tree, before, first, length: before.length + 1, worth, sum: before.sum + worth };
  });
}

/** Of lines in order, the best that lead to different places and do not all begin alike. */
function mostPromising(lines: readonly Line[], width: number): Line[] {
  const kept: Line[] = [];
  const positions = new Set<string>();
  for (const line of lines) {
    if (kept.length === width) break;
    if (kept.filter(({ first }) => first === line.first).length >= ALIKE) continue;
    if (positions.add(line.tree.game.stateKey()).size > kept.length) kept.push(line);
  }
  return kept;
}

function reasonFor(best: Line, tree: GameTree, appraiser: Appraiser): Reason {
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
  return appraiser.errand.turnsLeft(next) < appraiser.errand.turnsLeft(now) ? "nearer" : "timing";
}
