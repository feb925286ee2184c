import { CollectCoinsAction } from "../actions/items/collect-coins-action";
import { PickUpItemAction } from "../actions/items/pick-up-item-action";
import { isMoney } from "../roles/item-roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";

/** Mario takes coins and keys by standing on them. */
export function gatherSpoils(world: MarioWorld): void {
  const here = world.mario.location;
  for (const item of here.items) {
    if (!item.hasCapability(Status.TakenInPassing) || !here.items.includes(item)) continue;
    (isMoney(item) ? new CollectCoinsAction(item) : new PickUpItemAction(item)).execute(world);
  }
}
