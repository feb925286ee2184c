import type { Behavior } from "../../../engine/behavior";
import { squaredDistance } from "../../../engine/geometry";
import { Deed, type IntendedAction } from "../../actions/intent";
import type { Enemy } from "../../actors/enemies/enemy";
import type { Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";
import { isSolid, leastBy } from "../../world/tiles";

/** Goes straight for Mario through any wall, but keeps off marks and pipes. */
export class HauntBehavior implements Behavior<Kingdom, Enemy> {
  getAction(ghost: Enemy, world: MarioWorld): IntendedAction | undefined {
    const { location: here } = ghost;
    const { location: there } = world.mario;
    if (here.map !== there.map) return undefined;
    const zone = world.zoneOf(here);
    const ways = here.neighbours.filter(
      (tile) => !tile.actor && !zone.isMarked(tile) && (isSolid(tile) || tile.canActorEnter(ghost)),
    );
    const to = leastBy([here, ...ways], (tile) => squaredDistance(tile, there));
    return to && to !== here ? new Deed("chase", () => ghost.moveTo(to)) : undefined;
  }
}
