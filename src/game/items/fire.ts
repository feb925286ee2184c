import type { Appearance } from "../appearance";
import { harmOccupant } from "../harm";
import type { Tile } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Hazard, Resettable } from "../roles";
import type { Rules } from "../rules";
import { PerishableItem } from "./perishable-item";

/** Burns whoever is on its tile, from the turn in which it is lit. Several add up. */
export class Fire extends PerishableItem implements Hazard, Resettable {
  readonly kind = "fire";
  override readonly showsOnTop = true;
  override readonly ticksAtOnce = true;
  readonly appearance: Appearance;
  readonly damagePerTurn: number;

  constructor({ fire }: Rules) {
    super(fire.turns);
    this.damagePerTurn = fire.turns > 0 ? fire.damage : 0;
    const about = `burns for ${fire.damage} a turn`;
    this.appearance = { glyph: "v", name: "fire", tone: "heat", about };
  }

  override tickOnGround(location: Tile, world: MarioWorld): void {
    harmOccupant(location, this.damagePerTurn, this.kind, world);
    super.tickOnGround(location, world);
  }

  reset(_world: MarioWorld, location: Tile): void {
    location.removeItem(this);
  }
}

export function leaveFire(tile: Tile, world: MarioWorld): void {
  world.addItem(new Fire(world.rules), tile);
  world.report({ type: "ignited", x: tile.x, y: tile.y }, tile);
}
