import type { Point } from "../../engine/geometry";
import type { Enemy } from "../actors/enemies/enemy";
import { refer } from "../events";
import type { Tile } from "../kingdom";
import type { MarioWorld } from "../world/mario-world";
import { strike } from "./strike";

export const pointsOf = (tiles: readonly Point[]): Point[] => tiles.map(({ x, y }) => ({ x, y }));

/** Marks the tiles that an enemy will strike on its next turn, and tells of it. */
export function aimAt(tiles: readonly Tile[], enemy: Enemy, world: MarioWorld): void {
  enemy.mark(tiles, world);
  world.report({ type: "aimed", actor: refer(enemy), tiles: pointsOf(tiles) }, enemy.location);
}

/** Gives the tiles that an enemy had marked, which then are marked no more. */
export function takeMarks(enemy: Enemy, world: MarioWorld): Tile[] {
  const zone = world.zoneOf(enemy.location);
  const tiles = enemy.marks.flatMap((index) => zone.tileOf(index) ?? []);
  enemy.mark([], world);
  return tiles;
}

export function reportStrike(tiles: readonly Tile[], enemy: Enemy, world: MarioWorld): void {
  world.report({ type: "struck", actor: refer(enemy), tiles: pointsOf(tiles) }, enemy.location);
}

/** A boss's blow, which spares nobody but itself. Gives the tiles that were marked. */
export function strikeMarks(boss: Enemy, world: MarioWorld): Tile[] {
  const tiles = takeMarks(boss, world);
  reportStrike(tiles, boss, world);
  for (const tile of tiles) if (tile.actor !== boss) strike(tile, boss.kind, world);
  return tiles;
}
