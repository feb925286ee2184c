import { contains, STEPS, type Point, type Size } from "../../engine/geometry";

/** The number of the region that a tile is in, or undefined for a closed tile or one off the map. */
export type RegionOf = (tile: Point) => number | undefined;

/** Splits a zone's open tiles into regions. Within a region, steps lead from any tile to any other. */
export function findRegions(size: Size, isOpen: (tile: Point) => boolean): RegionOf {
  const { width, height } = size;
  // Regions count from 1, so that 0 can mean "in none".
  const regions = new Int32Array(width * height);
  for (let index = 0; index < regions.length; index++) {
    const first = { x: index % width, y: Math.floor(index / width) };
    if (regions[index] !== 0 || !isOpen(first)) continue;
    regions[index] = index + 1;
    const frontier = [first];
    for (let tile = frontier.pop(); tile; tile = frontier.pop()) {
      for (const step of STEPS) {
        const [x, y] = [tile.x + step.x, tile.y + step.y];
        if (!contains(size, x, y) || regions[y * width + x] !== 0 || !isOpen({ x, y })) continue;
        regions[y * width + x] = index + 1;
        frontier.push({ x, y });
      }
    }
  }
  return ({ x, y }) => (contains(size, x, y) && regions[y * width + x]) || undefined;
}

/** The regions in which some tiles lie. */
export function regionsAt(tiles: readonly Point[], regionOf: RegionOf): Set<number | undefined> {
  const regions = new Set(tiles.map(regionOf));
  regions.delete(undefined);
  return regions;
}
