import { defineKind } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import { PerishableItem } from "../../../game/items/perishable-item";
import type { Hazard, Resettable } from "../../../game/roles";
import type { Config, Tile } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { harmOccupant } from "../hazards";

/** Burns whoever is on its tile, starting in the turn in which it is lit. Several fires add up. */
class Fire extends PerishableItem implements Hazard, Resettable {
  override readonly showsOnTop = true;
  override readonly ticksAtOnce = true;
  readonly damagePerTurn: number;

  constructor(config: Config & Numbers<"damage" | "turns">) {
    super(config, config.turns);
    this.damagePerTurn = config.turns > 0 ? config.damage : 0;
  }

  override tickOnGround(location: Tile, world: MarioWorld): void {
    harmOccupant(location, this.damagePerTurn, this.kind, world);
    super.tickOnGround(location, world);
  }

  reset(_world: MarioWorld, location: Tile): void {
    location.removeItem(this);
  }
}

export const fire = defineKind(Fire, {
  id: "fire",
  glyph: "v",
  name: "fire",
  tone: "heat",
  verb: "burns",
  isUncountable: true,
  numbers: { damage: 20, turns: 3 },
  about: ({ damage }) => `deals ${damage} a turn`,
});

export function leaveFire(tile: Tile, world: MarioWorld): void {
  world.spawnItem(fire.id, tile);
  world.report({ type: "ignited", x: tile.x, y: tile.y }, tile);
}
