import type { Behavior } from "../../../engine/behavior";
import { directionTo } from "../../../engine/geometry";
import { Deed, type IntendedAction } from "../../actions/intent";
import type { Enemy } from "../../actors/enemies/enemy";
import { carry } from "../../fight/carry";
import { reaches } from "../../fight/reach";
import type { Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

/** Shoves Mario a tile on where another would bite, and takes his place. */
export class BargeBehavior implements Behavior<Kingdom, Enemy> {
  getAction(bully: Enemy, world: MarioWorld): IntendedAction | undefined {
    const { location: there } = world.mario;
    if (!reaches(bully.location, there, 1)) return undefined;
    return new Deed("shove", () => {
      const behind = there.toward(directionTo(bully.location, there));
      carry(world.mario, behind, bully.kind, world);
      // He may have been shoved onto an axe.
      if (bully.isOnMap && there.canActorEnter(bully)) bully.stepTo(there, world);
    });
  }
}
