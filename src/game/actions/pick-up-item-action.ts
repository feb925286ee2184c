import type { Offer } from "../offers";
import { isWearable, wasteOfGetting } from "../roles";
import type { MarioWorld } from "../world/mario-world";
import { ItemAction, type MenuAction } from "./menu-action";

export class PickUpItemAction extends ItemAction implements MenuAction {
  readonly verb = "pickup";

  execute(world: MarioWorld): void {
    const { item } = this;
    const { mario } = world;
    mario.location.removeItem(item);
    world.report({ type: "picked-up", item: item.kind });
    if (isWearable(item)) item.putOn(world, mario.location);
    else mario.addItem(item);
  }

  offer({ mario }: MarioWorld): Offer {
    const { appearance } = this.item;
    return {
      type: "pickup",
      item: appearance,
      waste: wasteOfGetting(this.item, mario),
      ...(isWearable(this.item) && { rule: appearance.about }),
    };
  }
}
