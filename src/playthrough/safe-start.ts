import type { WorldPlan } from "../game/content/plan";
import { Playthrough } from "./playthrough";

/** Whether Mario starts on an unmarked tile, and loses nothing if he waits for a turn. */
export function startsSafely(plan: WorldPlan): boolean {
  const game = new Playthrough(plan, "");
  const { isMarked } = game.view().tileAt(game.view().mario);
  game.step("wait");
  return !isMarked && !game.wasWounded;
}
