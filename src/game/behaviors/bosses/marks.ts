import type { Enemy } from "../../actors/enemy";
import { refer } from "../../events";
import type { Tile } from "../../kingdom";
import { strike } from "../../tactics/strike";
import type { MarioWorld } from "../../world/mario-world";
import { pointsOf, takeMarks } from "../tactics/threat-behavior";

/** A boss, unlike other enemies, does not care who else is on the tiles. */
export function aimAt(tiles: readonly Tile[], boss: Enemy, world: MarioWorld): void {
  boss.mark(tiles, world);
  world.report({ type: "aimed", actor: refer(boss), tiles: pointsOf(tiles) }, boss.location);
}

/** Gives the tiles that were marked. */
export function strikeMarks(boss: Enemy, world: MarioWorld): Tile[] {
  const tiles = takeMarks(boss, world);
  world.report({ type: "struck", actor: refer(boss), tiles: pointsOf(tiles) }, boss.location);
  for (const tile of tiles) if (tile.actor !== boss) strike(tile, boss.kind, world);
  return tiles;
}
