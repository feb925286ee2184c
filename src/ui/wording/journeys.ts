import type { Obstacle } from "../../playthrough/travel/going";
import type { Halt } from "../../playthrough/travel/travel";
import type { View } from "../../playthrough/view";
import { bearing } from "./bearings";
import { a, starring, the, The } from "./names";

export function obstacleText({ what, thing, at }: Obstacle, { mario }: View): string {
  const where = bearing(mario, at);
  if (what === "reach") return `${the(thing)} can reach the tile ${where}`;
  if (what === "jump") return `${the(thing)}, ${where}, needs a jump`;
  return `${the(thing)} is in the way, ${where}`;
}

export const haltText = (halt: Halt, view: View): string =>
  starring(whyHalted(halt, view), view.content);

function whyHalted(halt: Halt, view: View): string {
  switch (halt.why) {
    case "arrived":
      return "Mario has arrived.";
    case "hurt":
      return "Mario stops: he is hurt.";
    case "blocked":
      return `Mario stops: ${obstacleText(halt.obstacle, view)}.`;
    case "enemy":
      return `Mario stops for ${a(halt.enemy.appearance)}, ${bearing(view.mario, halt.enemy)}.`;
    case "beside": {
      const { top, ground, isWalkable, actor } = view.tileAt(halt.goal);
      const perch =
        isWalkable || actor || top === ground ? "" : `, up on ${the(ground.appearance)}`;
      return `${The(top.appearance)} is ${bearing(view.mario, halt.goal)}${perch}.`;
    }
  }
}
