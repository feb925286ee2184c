import type { Point } from "../../engine/geometry";
import type { ZoneCanvas } from "./canvas";

/**
 * Returns a rounded patch with an uneven rim: an ellipse whose rows each drift a little.
 * It is twice as wide as tall, because a terminal's cells are twice as tall as wide.
 */
export function blob({ random }: ZoneCanvas, centre: Point, radius: number): Point[] {
  const points: Point[] = [];
  let drift = 0;
  for (let dy = -radius; dy <= radius; dy++) {
    const reach = Math.round(2 * Math.sqrt(radius * radius + radius / 2 - dy * dy));
    drift += random.between(-1, 1);
    for (let dx = -reach + random.between(0, 1); dx <= reach - 1; dx++) {
      points.push({ x: centre.x + drift + dx, y: centre.y + dy });
    }
  }
  return points;
}
