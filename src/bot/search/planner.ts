import { stepsBetween } from "../../engine/geometry";
import type { Playthrough } from "../../playthrough/playthrough";
import type { View } from "../../playthrough/view";
import type { Advice, Reason } from "../reasons";
import { Appraiser, type Values } from "./appraiser";
import { worthTrying } from "./solver";

export const USUAL_DEPTH = 4;
/** The lines that are followed further at each turn, and the most of them that may begin alike. */
const BEAM = 6;
const ALIKE = 2;
/** With no enemy this near, few lines are enough. */
const NEAR = 3;
const CALM_BEAM = 2;
/** A gain counts for this much more for each turn that it comes sooner, so that none is put off for ever. */
const HASTE = 0.1;

/** Some choices in a row, and the copy of the game that they lead to. */
interface Line {
  readonly game: Playthrough;
  readonly before: Line | undefined;
  readonly first: string;
  readonly length: number;
  /** The worth of where it ends, and the sum of all the worths on its way. */
  readonly worth: number;
  readonly sum: number;
}

/** Looks so many turns ahead by a beam search on copies of the game. */
export function plan(game: Playthrough, depth: number, values: Values): Advice {
  const now = game.view();
  const appraiser = new Appraiser(now, values);
  const isCalm = now.enemies.every((enemy) => stepsBetween(enemy, now.mario) > NEAR);
  const width = isCalm && now.level ? CALM_BEAM : BEAM;
  // A line that has ended stays as it is for the turns that are left.
  const score = ({ worth, sum, length }: Line, horizon: number): number =>
    worth + HASTE * (sum + (horizon - length) * worth);

  let beam: Line[] = [{ game, before: undefined, first: "", length: 0, worth: 0, sum: 0 }];
  for (let length = 1; length <= depth; length++) {
    const lines = beam.flatMap((line) => (line.game.isOver ? line : branch(line, appraiser)));
    lines.sort((a, b) => score(b, length) - score(a, length));
    beam = mostPromising(lines, length < depth ? width : 1);
  }
  const [best] = beam;
  const isDoomed = values.death > 0 && best?.game.view().outcome === "lost";
  if (isDoomed && now.level && game.choices().includes("reset"))
    return { id: "reset", reason: "least-harm" };
  return best
    ? { id: best.first, reason: reasonFor(best, game, appraiser) }
    : { id: "wait", reason: "no-plan" };
}

/** Neither does more than a wait. */
const isUseful = (id: string): boolean => !id.startsWith("drop") && !id.startsWith("talk");

function branch(before: Line, appraiser: Appraiser): Line[] {
  return worthTrying(before.game)
    .filter(isUseful)
    .map((id) => {
      const game = before.game.fork();
      game.step(id);
      const worth = appraiser.worthOf(game.view());
      return {
        game,
        before,
        first: before.first || id,
        length: before.length + 1,
        worth,
        sum: before.sum + worth,
      };
    });
}

/** Of lines in order, the best that lead to different places and do not all begin alike. */
function mostPromising(lines: readonly Line[], width: number): Line[] {
  const kept: Line[] = [];
  const positions = new Set<string>();
  for (const line of lines) {
    if (kept.length === width) break;
    if (kept.filter(({ first }) => first === line.first).length >= ALIKE) continue;
    if (positions.add(line.game.position()).size > kept.length) kept.push(line);
  }
  return kept;
}

function reasonFor(best: Line, game: Playthrough, appraiser: Appraiser): Reason {
  const now = game.view();
  const steps: View[] = [];
  for (let line = best; line.before; line = line.before) steps.unshift(line.game.view());
  const [next = now] = steps;
  const end = best.game.view();
  if (end.outcome === "won")
    return now.level?.leadsOn ? { leavesIn: best.length } : { winsIn: best.length };
  if (next.mario.hp !== now.mario.hp) return next.mario.hp < now.mario.hp ? "least-harm" : "heal";
  const defeatsBy = (view: View): number => view.enemiesDefeated - now.enemiesDefeated;
  if (defeatsBy(next) > 0) return { defeats: defeatsBy(next), within: 1 };

  const stay = game.fork();
  stay.step("wait");
  if (stay.wasWounded) return "escape";
  const defeats = defeatsBy(end);
  if (defeats > 0)
    return { defeats, within: 1 + steps.findIndex((view) => defeatsBy(view) === defeats) };
  if (end.coins > now.coins || end.inventory.length > now.inventory.length) return "gain";
  return appraiser.errand.turnsLeft(next) < appraiser.errand.turnsLeft(now) ? "nearer" : "timing";
}
