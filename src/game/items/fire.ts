import type { Nature } from "../content/kind";
import type { Numbers } from "../content/rules";
import { harmOccupant } from "../fight/harm";
import type { Tile, Traits } from "../kingdom";
import type { Hazard, Resettable } from "../roles/shared-roles";
import type { MarioWorld } from "../world/mario-world";
import { PerishableItem } from "./perishable-item";

/** Burns whoever is on its tile, from the turn in which it is lit. Several add up. */
export class Fire extends PerishableItem implements Hazard, Resettable {
  static readonly nature: Nature = {
    kind: "fire",
    glyph: "v",
    name: "fire",
    tone: "heat",
    verb: "burns",
    isMass: true,
  };
  override readonly showsOnTop = true;
  override readonly ticksAtOnce = true;
  readonly damagePerTurn: number;

  constructor(traits: Traits & Numbers<"damage" | "turns">) {
    super(traits, traits.turns);
    this.damagePerTurn = traits.turns > 0 ? traits.damage : 0;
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
  world.drop(Fire.nature.kind, tile);
  world.report({ type: "ignited", x: tile.x, y: tile.y }, tile);
}
