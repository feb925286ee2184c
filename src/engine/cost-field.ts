import TinyQueue from "tinyqueue";
import { contains, STEPS, type Point, type Size } from "./geometry";

export interface Source extends Point {
  /** The cost with which a walk from this source starts. */
  readonly cost: number;
}

/**
 * The least cost of reaching each tile from any source; Infinity where none reaches. A tile that
 * `canLeapOver` passes may be skipped on the way to the one beyond it, at `leapCost` more than a step.
 */
export function costField(
  size: Size,
  sources: readonly Source[],
  stepCost: (x: number, y: number) => number,
  canLeapOver?: (x: number, y: number) => boolean,
  leapCost = 0,
): (point: Point) => number {
  const least = new Float64Array(size.width * size.height).fill(Infinity);
  const at = ({ x, y }: Point): number => least[y * size.width + x] ?? Infinity;
  const frontier = new TinyQueue<Source>([], (a, b) => a.cost - b.cost);
  const reach = (tile: Source): void => {
    if (tile.cost >= at(tile)) return;
    least[tile.y * size.width + tile.x] = tile.cost;
    frontier.push(tile);
  };

  sources.forEach(reach);
  for (let tile = frontier.pop(); tile; tile = frontier.pop()) {
    for (const step of STEPS) {
      for (let length = 1; length <= 2; length++) {
        const x = tile.x + length * step.x;
        const y = tile.y + length * step.y;
        if (!contains(size, x, y)) break;
        const before = tile.cost + (length - 1) * leapCost;
        if (at({ x, y }) > before) reach({ x, y, cost: before + stepCost(x, y) });
        if (!canLeapOver?.(x, y)) break;
      }
    }
  }
  return at;
}
