import { neighboursOf, samePoint, type Point } from "../../engine/geometry";
import { findPath } from "../../engine/path-finding";
import type { ZoneCanvas } from "./canvas";

const WALKABLE = "._@HA$^f";
const REMOVABLE = "#L";
const DIGGING_COST = 8;

/**
 * Makes sure that Mario can walk from one point to beside another, by clearing the least wall
 * and lava. This is why every generated world can be won without anyone having played it.
 */
export function clearTrail(canvas: ZoneCanvas, start: Point, goal: Point): void {
  const isRemovable = (point: Point): boolean =>
    canvas.isPaintable(point) && REMOVABLE.includes(canvas.at(point) ?? " ");
  const trail = findPath({
    size: canvas,
    start,
    isGoal: (x, y) => samePoint({ x, y }, goal),
    cost: (x, y) => {
      const point = { x, y };
      if (samePoint(point, goal) || WALKABLE.includes(canvas.at(point) ?? " ")) return 1;
      return isRemovable(point) ? DIGGING_COST : Infinity;
    },
  });
  for (const step of trail?.steps.filter(isRemovable) ?? []) {
    // A gap wider than one tile cannot be plugged by one tree or shell.
    const gap = [step, ...neighboursOf(step).filter(({ x, y }) => x === step.x || y === step.y)];
    for (const point of gap.filter(isRemovable)) canvas.paint(point, ".");
  }
}
