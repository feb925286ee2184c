import { advise } from "../../bot/play";
import { a, capitalised, the } from "../../playthrough/names";
import type { Playthrough } from "../../playthrough/playthrough";
import type { Halt } from "../../playthrough/travel";
import type { View } from "../../playthrough/view";
import { labelOf } from "./labels";
import { bearing } from "./look";

export function hintText(game: Playthrough, showKey = (key: string): string => key): string {
  const decision = advise(game);
  if (!decision) return "The game is over, so there is nothing to advise.";
  const { entry, reason } = decision;
  return `Hint (${showKey(entry.key)}): ${labelOf(entry.offer).deed}: ${reason}.`;
}

export function haltText(halt: Halt, view: View): string {
  switch (halt.why) {
    case "arrived":
      return "Mario has arrived.";
    case "hurt":
      return "Mario stops: he is hurt.";
    case "blocked":
      return "Mario stops: the way is no longer safe.";
    case "enemy":
      return `Mario stops for ${a(halt.enemy.kind)}, ${bearing(view.mario, halt.enemy)}.`;
    case "beside": {
      const { top, ground, isWalkable, actor } = view.tileAt(halt.goal);
      const perch = isWalkable || actor || top === ground ? "" : `, up on ${the(ground.kind)}`;
      return `${capitalised(the(top.kind))} is ${bearing(view.mario, halt.goal)}${perch}.`;
    }
  }
}
