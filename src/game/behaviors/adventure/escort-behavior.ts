import type { Behavior } from "../../../engine/behavior";
import { stepsBetween } from "../../../engine/geometry";
import type { PrincessPeach } from "../../actors/princess-peach";
import type { GameAction, Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";
import { ChaseBehavior } from "./chase-behavior";

/** Once she is free, Peach keeps beside Mario and off marked tiles. She cannot leap. */
export class EscortBehavior implements Behavior<Kingdom, PrincessPeach> {
  private readonly chase = new ChaseBehavior();

  getAction(peach: PrincessPeach, world: MarioWorld): GameAction | undefined {
    const { location } = peach;
    const isInPlace =
      stepsBetween(location, world.mario.location) === 1 &&
      !world.zoneOf(location).isMarked(location);
    return peach.isFree && !isInPlace ? this.chase.getAction(peach, world) : undefined;
  }
}
