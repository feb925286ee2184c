import type { Offer } from "../offers";
import type { Consumable } from "../roles";
import { Status } from "../status";
import type { GameItem } from "../types";
import type { MarioWorld } from "../world/mario-world";
import { ItemAction, type MenuAction, type Possibility } from "./menu-action";

/** Mario eats what he carries or what lies on his tile. */
export class ConsumeItemAction extends ItemAction<GameItem & Consumable> implements MenuAction {
  readonly verb = "consume";

  execute(world: MarioWorld): void {
    const { mario } = world;
    const holder = mario.inventory.includes(this.item) ? mario : mario.location;
    holder.removeItem(this.item);
    world.report({ type: "consumed", item: this.item.kind });
    this.item.consume(mario, world);
  }

  offer(world: MarioWorld): Offer {
    return { type: "consume", item: this.item.appearance, waste: this.item.wasteNow(world) };
  }

  possibilities({ mario }: MarioWorld): Possibility[] {
    if (this.item.effect?.grants.includes(Status.Invincible)) return [];
    return [{ at: mario.location, hp: this.item.hpAfter(mario) }];
  }
}
