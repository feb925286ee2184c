import type { Offer } from "../offers";
import { isMoney, type Money } from "../roles";
import type { GameItem } from "../types";
import type { MarioWorld } from "../world/mario-world";
import { ItemAction, type MenuAction } from "./menu-action";

/** Takes every coin on Mario's tile into the wallet. */
export class CollectCoinsAction extends ItemAction implements MenuAction {
  readonly verb = "pickup";

  execute(world: MarioWorld): void {
    const { mario, wallet } = world;
    const amount = this.amount(world);
    for (const coin of this.coins(world)) mario.location.removeItem(coin);
    world.report({ type: "collected", amount, balance: wallet.deposit(mario, amount) });
  }

  offer(world: MarioWorld): Offer {
    return { type: "pickup", item: this.item.appearance, amount: this.amount(world) };
  }

  private coins({ mario }: MarioWorld): (GameItem & Money)[] {
    return mario.location.items.filter((item): item is GameItem & Money => isMoney(item));
  }

  private amount(world: MarioWorld): number {
    return this.coins(world).reduce((sum, coin) => sum + coin.value, 0);
  }
}
