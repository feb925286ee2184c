import type { GameItem } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Offer } from "../offers";
import type { Purchasable } from "../roles";
import { ItemAction, type MenuAction } from "./menu-action";

export class TradeAction extends ItemAction<GameItem & Purchasable> implements MenuAction {
  protected readonly verb = "buy";
  readonly price: number = this.item.price;

  execute(world: MarioWorld): void {
    const { item, price } = this;
    world.wallet.pay(price);
    world.mario.inventory.push(world.admit(item));
    world.report({ type: "bought", item: item.kind, price, balance: world.wallet.balance });
  }

  offer({ wallet }: MarioWorld): Offer {
    return { type: "buy", item: this.item.kind, price: this.price, balance: wallet.balance };
  }
}
