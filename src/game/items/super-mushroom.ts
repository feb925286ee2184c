import { Item } from "../../engine/item";
import type { Appearance } from "../appearance";
import type { Kingdom } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Consumable, Purchasable } from "../roles";
import type { Rules } from "../rules";
import { Status } from "../status";

export class SuperMushroom extends Item<Kingdom> implements Consumable, Purchasable {
  readonly kind = "super-mushroom";
  override readonly letter = "m";
  protected override readonly capabilities = [Status.Restores];
  readonly appearance: Appearance;
  readonly price: number;

  constructor({ superMushroom: { price, bonus } }: Rules) {
    super();
    this.price = price;
    const about = `+${bonus} max HP, full heal, sure jumps`;
    this.appearance = { glyph: "^", name: "Super Mushroom", tone: "magic", about };
  }

  consume(world: MarioWorld): void {
    const { mario } = world;
    mario.maxHp += world.rules.superMushroom.bonus;
    mario.heal();
    mario.gain(Status.Tall, world);
  }
}
