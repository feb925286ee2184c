import { directionTo, square, type Direction } from "../../../engine/geometry";
import { reaches } from "../../../game/combat/reach";
import { Status } from "../../../game/status";
import type { Tile } from "../../../game/types";
import { isSolid } from "../../../game/world/tiles";

/** The tiles within some steps of a centre, the centre included, in reading order. */
export const tilesWithin = (centre: Tile, steps: number): Tile[] =>
  square(centre, Math.min(steps, Math.max(centre.map.width, centre.map.height)), centre.map).map(
    ({ x, y }) => centre.map.at(x, y),
  );

/** The tile with the lowest cost. The first wins a tie. */
export function minBy(tiles: readonly Tile[], cost: (tile: Tile) => number): Tile | undefined {
  let best: Tile | undefined;
  let lowest = Infinity;
  for (const tile of tiles) {
    const own = cost(tile);
    if (own < lowest) [best, lowest] = [tile, own];
  }
  return best;
}

/** Whether something can be moved onto a tile. A pit counts as free. */
export const isFree = (tile: Tile | undefined): tile is Tile =>
  tile !== undefined && !tile.actor && !isSolid(tile);

/** Up to `length` tiles in a line out from one. A wall, a brick or the map's edge cuts it short. */
export function lane(from: Tile, direction: Direction, length: number): Tile[] {
  const tiles: Tile[] = [];
  let tile = from.toward(direction);
  while (tile && tiles.length < length && !isSolid(tile)) {
    tiles.push(tile);
    tile = tile.toward(direction);
  }
  return tiles;
}

/** The tiles north, east, south and west of one. */
export const sidesOf = (tile: Tile): Tile[] =>
  (["n", "e", "s", "w"] as const).flatMap((way) => tile.toward(way) ?? []);

/** The direction to Mario, if he is within range along a clear row or column. */
export function sightLine(from: Tile, mario: Tile, range: number): Direction | undefined {
  const isStraight = from.x === mario.x || from.y === mario.y;
  return isStraight && reaches(from, mario, range, isSolid) ? directionTo(from, mario) : undefined;
}

export const isBrick = ({ ground }: Tile): boolean => ground.hasCapability(Status.Brick);
