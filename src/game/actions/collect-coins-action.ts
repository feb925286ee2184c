import type { Coin } from "../items/coin";
import type { MarioWorld } from "../mario-world";
import type { Offer } from "../offers";
import { ItemAction, type MenuAction } from "./menu-action";

/** Takes every coin on Mario's tile into the wallet. */
export class CollectCoinsAction extends ItemAction<Coin> implements MenuAction {
  protected readonly verb = "pickup";

  execute(world: MarioWorld): void {
    const amount = this.amount(world);
    for (const coin of this.coins(world)) world.mario.location.removeItem(coin);
    world.wallet.deposit(amount);
    world.report({ type: "collected", amount, balance: world.wallet.balance });
  }

  offer(world: MarioWorld): Offer {
    return { type: "pickup", item: this.item.kind, amount: this.amount(world) };
  }

  private coins({ mario }: MarioWorld): Coin[] {
    return mario.location.items.filter((item): item is Coin => item.family === this.item.family);
  }

  private amount(world: MarioWorld): number {
    return this.coins(world).reduce((sum, coin) => sum + coin.value, 0);
  }
}
