import type { Point } from "../../engine/geometry";
import type { ZoneCanvas } from "./canvas";

/** Returns a band from the top edge to the bottom, which bends slowly and leaves no diagonal gap. */
export function meander({ random, height }: ZoneCanvas, startX: number, width: number): Point[] {
  const points: Point[] = [];
  let [x, lean] = [startX, 0];
  for (let y = 0; y < height; y++) {
    if (random.chance(0.4)) lean = Math.max(-1, Math.min(1, lean + random.between(-1, 1)));
    const next = x + lean;
    for (let across = Math.min(x, next); across < Math.max(x, next) + width; across++) {
      points.push({ x: across, y });
    }
    x = next;
  }
  return points;
}
