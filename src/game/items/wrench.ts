import { Item } from "../../engine/item";
import type { Weapon } from "../../engine/weapon";
import type { Appearance } from "../appearance";
import type { Kingdom } from "../kingdom";
import type { Purchasable } from "../roles";
import type { Rules } from "../rules";
import { Status } from "../status";

export class Wrench extends Item<Kingdom> implements Purchasable {
  readonly kind = "wrench";
  override readonly letter = "w";
  override readonly weapon: Weapon;
  protected override readonly capabilities = [Status.BreaksKoopaShell];
  readonly appearance: Appearance;
  readonly price: number;

  constructor({ wrench: { price, damage, hitChance } }: Rules) {
    super();
    this.price = price;
    this.weapon = { verb: "whacks", damage, hitChance };
    const about = `${damage} damage; smashes shells`;
    this.appearance = { glyph: "w", name: "Wrench", tone: "water", about };
  }
}
