import { square } from "../../engine/geometry";
import type { Tile } from "../kingdom";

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
