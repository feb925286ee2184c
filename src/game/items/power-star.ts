import type { Appearance } from "../appearance";
import type { GameActor } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Consumable, Purchasable } from "../roles";
import type { Rules } from "../rules";
import { Status } from "../status";
import { PerishableItem } from "./perishable-item";

export class PowerStar extends PerishableItem implements Consumable, Purchasable {
  readonly kind = "power-star";
  override readonly letter = "s";
  protected override readonly capabilities = [Status.Restores];
  readonly appearance: Appearance;
  readonly price: number;

  constructor({ powerStar: { price, fadesAfter, turns, heal } }: Rules) {
    super(fadesAfter);
    this.price = price;
    const about = `heals ${heal}, invincible for ${turns} turns`;
    this.appearance = { glyph: "*", name: "Power Star", tone: "treasure", about };
  }

  override tickCarried(carrier: GameActor, world: MarioWorld): void {
    this.ageInHand(carrier, world);
  }

  consume(world: MarioWorld): void {
    const { heal, turns } = world.rules.powerStar;
    world.mario.heal(heal);
    world.mario.gain(Status.Invincible, world, turns);
  }
}
