import { refTo } from "../events";
import type { Offer } from "../offers";
import type { MarioWorld } from "../world/mario-world";
import { ItemAction, type MenuAction } from "./menu-action";

export class DropItemAction extends ItemAction implements MenuAction {
  readonly verb = "drop";

  execute(world: MarioWorld): void {
    const { mario } = world;
    mario.removeItem(this.item);
    mario.location.addItem(this.item);
    world.report({ type: "dropped", actor: refTo(mario), item: this.item.kind });
  }

  offer(): Offer {
    return { type: "drop", item: this.item.appearance };
  }
}
