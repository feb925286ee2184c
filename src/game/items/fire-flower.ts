import type { Appearance } from "../appearance";
import type { MarioWorld } from "../mario-world";
import type { Consumable } from "../roles";
import type { Rules } from "../rules";
import { Status } from "../status";
import { PerishableItem } from "./perishable-item";

/** Wilts on the ground and keeps when carried. */
export class FireFlower extends PerishableItem implements Consumable {
  readonly kind = "fire-flower";
  override readonly letter = "f";
  readonly appearance: Appearance;

  constructor({ flower }: Rules) {
    super(flower.wiltsAfter);
    const about = `hits leave fire for ${flower.turns} turns`;
    this.appearance = { glyph: "f", name: "Fire Flower", tone: "magic", about };
  }

  consume(world: MarioWorld): void {
    world.mario.gain(Status.Fiery, world, world.rules.flower.turns);
  }
}
