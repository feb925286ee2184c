import type { Offer } from "../offers";
import { isWearable, wasteOfGetting, type Purchasable } from "../roles";
import type { MarioWorld } from "../world/mario-world";
import { ItemAction, type MenuAction } from "./menu-action";

export class TradeAction extends ItemAction implements MenuAction {
  readonly verb = "buy";
  readonly price: number;

  constructor(private readonly ware: Purchasable) {
    super(ware.kind.prototype);
    this.price = ware.price;
  }

  execute(world: MarioWorld): void {
    const { mario, wallet } = world;
    const { kind, price } = this.ware;
    const balance = wallet.pay(mario, price);
    const item = world.register(kind.create());
    world.report({ type: "bought", item: kind.id, price, balance });
    if (isWearable(item)) item.putOn(world);
    else mario.addItem(item);
  }

  offer({ wallet, mario }: MarioWorld): Offer {
    const { item, price } = this;
    return {
      type: "buy",
      item: item.appearance,
      price,
      balance: wallet.balanceOf(mario),
      waste: wasteOfGetting(item, mario),
      ...(isWearable(item) && { rule: item.appearance.about }),
    };
  }
}
