import { nearestPoint, type Point } from "../../engine/geometry";
import { Status } from "../status";
import type { Tile } from "../types";

export const isSolid = (tile: Tile): boolean => tile.ground.hasCapability(Status.Solid);

/** The tile nearest to a centre that passes a test. Ties go by reading order. */
export function nearestTile(
  map: Tile["map"],
  centre: Point,
  fits: (tile: Tile) => boolean,
): Tile | undefined {
  const point = nearestPoint(map, centre, (x, y) => fits(map.at(x, y)));
  return point && map.at(point.x, point.y);
}
