import { nearestPoint, square, type Direction, type Point } from "../../engine/geometry";
import type { Tile } from "../kingdom";
import { Status } from "../status";

/** In reading order, the centre included. */
export const tilesWithin = (centre: Tile, steps: number): Tile[] =>
  square(centre, Math.min(steps, Math.max(centre.map.width, centre.map.height)), centre.map).map(
    ({ x, y }) => centre.map.at(x, y),
  );

/** Of equals, the first. */
export function leastBy(tiles: readonly Tile[], cost: (tile: Tile) => number): Tile | undefined {
  let best: Tile | undefined;
  let least = Infinity;
  for (const tile of tiles) {
    const own = cost(tile);
    if (own < least) [best, least] = [tile, own];
  }
  return best;
}

export const isSolid = (tile: Tile): boolean => tile.ground.hasCapability(Status.Solid);

export const isFree = (tile: Tile | undefined): tile is Tile =>
  tile !== undefined && !tile.actor && !isSolid(tile);

/** The tiles from one outward, up to so many, and up to a wall, a brick or the map's edge. */
export function lane(from: Tile, direction: Direction, length: number): Tile[] {
  const tiles: Tile[] = [];
  for (
    let tile = from.toward(direction);
    tile && tiles.length < length;
    tile = tile.toward(direction)
  ) {
    if (isSolid(tile)) break;
    tiles.push(tile);
  }
  return tiles;
}

/** The tiles north, east, south and west of one. */
export const sidesOf = (tile: Tile): Tile[] =>
  (["n", "e", "s", "w"] as const).flatMap((way) => tile.toward(way) ?? []);

export function nearestTile(
  map: Tile["map"],
  centre: Point,
  fits: (tile: Tile) => boolean,
): Tile | undefined {
  const point = nearestPoint(map, centre, (x, y) => fits(map.at(x, y)));
  return point && map.at(point.x, point.y);
}

export const isMasonry = ({ ground }: Tile): boolean => ground.hasCapability(Status.Masonry);

export const isMolten = (tile: Tile): boolean => tile.ground.hasCapability(Status.Molten);
