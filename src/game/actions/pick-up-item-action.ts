import type { MarioWorld } from "../mario-world";
import type { Offer } from "../offers";
import { ItemAction, type MenuAction } from "./menu-action";

export class PickUpItemAction extends ItemAction implements MenuAction {
  protected readonly verb = "pickup";

  execute(world: MarioWorld): void {
    world.mario.location.removeItem(this.item);
    world.mario.inventory.push(this.item);
    world.report({ type: "picked-up", item: this.item.kind });
  }

  offer(): Offer {
    return { type: "pickup", item: this.item.kind };
  }
}
