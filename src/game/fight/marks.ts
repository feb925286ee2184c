import type { Point } from "../../engine/geometry";
import type { Enemy } from "../actors/enemies/enemy";
import { refer } from "../events";
import type { Tile } from "../kingdom";
import type { MarioWorld } from "../world/mario-world";
import { strike } from "./strike";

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

export const pointsOf = (tiles: readonly Point[]): Point[] => tiles.map(({ x, y }) => ({ x, y }));

/** Gives the tiles that an enemy had marked, which then are marked no more. */
export function takeMarks(enemy: Enemy, world: MarioWorld): Tile[] {
  const zone = world.zoneOf(enemy.location);
  const points = enemy.marks.map((index) => zone.pointOf(index));
  enemy.mark([], world);
  return points.flatMap(({ x, y }) => zone.find(x, y) ?? []);
}
