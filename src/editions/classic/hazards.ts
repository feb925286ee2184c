import { damageTo, harm } from "../../game/combat/harm";
import { refTo } from "../../game/events";
import type { Tile } from "../../game/types";
import type { MarioWorld } from "../../game/world/mario-world";

/** Deals the damage of lava or a fire to whoever is on its tile. */
export function harmOccupant(tile: Tile, amount: number, cause: string, world: MarioWorld): void {
  const target = tile.actor;
  const damage = target ? damageTo(target, amount) : 0;
  if (!target || damage === 0) return;
  world.report({ type: "hurt", target: refTo(target), cause, damage }, tile);
  harm(target, damage, target.defeatedAction?.(cause), world);
}
