import { Item } from "../../engine/item";
import { CollectCoinsAction } from "../actions/collect-coins-action";
import type { MenuAction } from "../actions/menu-action";
import type { Appearance } from "../appearance";
import type { GameArchive, Kingdom, Tile } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Resettable } from "../roles";
import type { Rules } from "../rules";
import { Family } from "../status";

export class Coin extends Item<Kingdom> implements Resettable {
  readonly kind = "coin";
  override readonly letter = "c";
  override readonly family = Family.Coins;
  value: number;

  constructor({ coins }: Rules, value = coins.value) {
    super();
    this.value = value;
  }

  get appearance(): Appearance {
    return { glyph: "$", name: "coin", tone: "treasure", about: `worth $${this.value}` };
  }

  override allowableActions(): MenuAction[] {
    return [new CollectCoinsAction(this)];
  }

  reset(_world: MarioWorld, location: Tile): void {
    location.removeItem(this);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.value = archive.count("value", this.value);
  }
}
