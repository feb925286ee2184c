import { threatsTo } from "../../forecast/threats";
import type { Outlook } from "../../forecast/worst-case";
import type { GameItem } from "../../kingdom";
import type { Offer } from "../../offers";
import type { Consumable } from "../../roles/item-roles";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { ItemAction, type MenuAction } from "../menu-action";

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

  outlooks(world: MarioWorld): Outlook[] {
    const { mario } = world;
    if (this.item.effect?.grants.includes(Status.Invincible)) return [];
    return [{ threats: threatsTo(mario.location, world), hp: this.item.hpAfter(mario) }];
  }
}
