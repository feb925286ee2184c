import type { GameItem } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Offer } from "../offers";
import type { Consumable } from "../roles";
import { ItemAction, type MenuAction } from "./menu-action";

/** Mario eats what he carries or what lies on his tile. */
export class ConsumeItemAction extends ItemAction<GameItem & Consumable> implements MenuAction {
  protected readonly verb = "consume";

  execute(world: MarioWorld): void {
    const { mario } = world;
    const holder = mario.inventory.includes(this.item) ? mario : mario.location;
    holder.removeItem(this.item);
    world.report({ type: "consumed", item: this.item.kind });
    this.item.consume(world);
  }

  offer(): Offer {
    return { type: "consume", item: this.item.kind, effect: this.item.appearance.about };
  }
}
