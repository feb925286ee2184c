import type { Point } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import type { Obstacle } from "../../../playthrough/travel/terrain";
import type { StopReason } from "../../../playthrough/travel/travel";
import type { View } from "../../../playthrough/view";
import { bearing } from "../descriptions/bearings";
import { shutExitText } from "../descriptions/goals";
import { labelOf } from "./labels";
import { leftBehindText } from "./waste";
import { a, withHeroName, the, The } from "../names";

export function obstacleText({ what, thing, at }: Obstacle, { mario }: View): string {
  const where = bearing(mario, at);
  if (what === "reach") return `${the(thing)} can reach the tile ${where}`;
  if (what === "jump") return `${the(thing)}, ${where}, needs a jump`;
  return `${the(thing)} is in the way, ${where}`;
}

/**
 * Says why a journey stopped, unless the turn's own messages do. `again` tells the player how to
 * repeat it.
 */
export function haltText(halt: StopReason, view: View, again = "Type repeat"): string | undefined {
  const text = view.outcome === "playing" ? whyHalted(halt, view, again) : undefined;
  return text && withHeroName(text, view.content);
}

function whyHalted(halt: StopReason, view: View, again: string): string | undefined {
  switch (halt.why) {
    case "left":
      return halt.leftBehind && `Mario left ${leftBehindText(halt.leftBehind)} behind.`;
    case "leaving-items":
    case "collected":
      return undefined;
    case "filled": {
      const bottle = view.inventory.find((item) => item.hasCapability(Status.HoldsWater));
      const isFull = bottle?.portions?.length === bottle?.capacity;
      return isFull ? "The bottle is full." : "The fountain has run dry.";
    }
    case "shut":
      return shutExitText(view);
    case "carried":
      return "Mario stops: the ground has carried him off his way.";
    case "threat":
      return `Mario stops: ${halt.source ? the(halt.source) : "something"} could hurt him.`;
    case "trap":
      return `Mario stops: one more step, and ${halt.source ? the(halt.source) : "something"} would corner him.`;
    case "risky-jump":
      return `The coin is ${bearing(view.mario, halt.goal)}. ${again} to jump for it (${labelOf(halt.jump.offer).terms ?? ""}).`;
    case "arrived":
      return "Mario has arrived.";
    case "hurt":
      return "Mario stops: he is hurt.";
    case "blocked":
      return `Mario stops: ${obstacleText(halt.obstacle, view)}.`;
    case "enemy":
      return `Mario stops for ${a(halt.enemy.appearance)}, ${bearing(view.mario, halt.enemy)}.`;
    case "beside":
      return placeText(halt.goal, view);
  }
}

function placeText(goal: Point, view: View): string {
  const { top, ground, isWalkable, actor } = view.tileAt(goal);
  const perch = isWalkable || actor || top === ground ? "" : `, up on ${the(ground.appearance)}`;
  return `${The(top.appearance)} is ${bearing(view.mario, goal)}${perch}.`;
}
