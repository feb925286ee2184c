import type { Point } from "../../../engine/geometry";
import { refTo } from "../../../game/events";
import type { Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import type { TacticalEnemy } from "../enemies/tactical-enemy";
import { strike } from "./strike";

// An enemy marks tiles on one turn and strikes them on the next, so Mario always has a warning.

export const pointsOf = (tiles: readonly Point[]): Point[] => tiles.map(({ x, y }) => ({ x, y }));

/** Marks the tiles that an enemy will strike on its next turn, and reports it. */
export function aimAt(tiles: readonly Tile[], enemy: TacticalEnemy, world: AdventureWorld): void {
  enemy.mark(tiles, world);
  world.report({ type: "aimed", actor: refTo(enemy), tiles: pointsOf(tiles) }, enemy.location);
}

/** Clears an enemy's marks, and returns the tiles that it had marked. */
export function takeMarks(enemy: TacticalEnemy, world: AdventureWorld): Tile[] {
  const zone = world.zoneOf(enemy.location);
  const tiles = enemy.marks.map((index) => zone.tileOf(index)).filter((tile) => tile !== undefined);
  enemy.mark([], world);
  return tiles;
}

export function reportStrike(
  tiles: readonly Tile[],
  enemy: TacticalEnemy,
  world: AdventureWorld,
): void {
  world.report({ type: "struck", actor: refTo(enemy), tiles: pointsOf(tiles) }, enemy.location);
}

/** Strikes everyone but the enemy itself on the tiles that it has marked, and returns those tiles. */
export function strikeMarks(enemy: TacticalEnemy, world: AdventureWorld): Tile[] {
  const tiles = takeMarks(enemy, world);
  reportStrike(tiles, enemy, world);
  for (const tile of tiles) if (tile.actor !== enemy) strike(tile, enemy.kind, world);
  return tiles;
}
