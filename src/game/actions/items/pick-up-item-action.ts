import type { Offer } from "../../offers";
import type { MarioWorld } from "../../world/mario-world";
import { ItemAction, type MenuAction } from "../menu-action";

export class PickUpItemAction extends ItemAction implements MenuAction {
  readonly verb = "pickup";

  execute(world: MarioWorld): void {
    world.mario.location.removeItem(this.item);
    world.mario.addItem(this.item);
    world.report({ type: "picked-up", item: this.item.kind });
  }

  offer(): Offer {
    return { type: "pickup", item: this.item.appearance };
  }
}
