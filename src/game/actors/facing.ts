import { OFFSETS, type Point } from "../../engine/geometry";
import type { MarioWorld } from "../world/mario-world";

/** Whether Mario's step or leap of this turn was toward a tile. Nothing if he made neither. */
export function hasFaced({ x, y }: Point, { news, mario }: MarioWorld): boolean | undefined {
  const way = news.stride;
  if (!way) return undefined;
  return OFFSETS[way].x * (x - mario.location.x) + OFFSETS[way].y * (y - mario.location.y) > 0;
}
