import { squaredDistance, stepsBetween, type Point } from "../../../engine/geometry";

/**
 * Gives the way from one tile to another: "2 north-east", or "5 east and 1 north" if it is not
 * straight.
 */
export function bearing(from: Point, to: Point): string {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const sideways = { steps: Math.abs(across), way: across < 0 ? "west" : "east" };
  const upright = { steps: Math.abs(down), way: down < 0 ? "north" : "south" };
  if (across === 0 && down === 0) return "here";
  if (sideways.steps === upright.steps) return `${upright.steps} ${upright.way}-${sideways.way}`;
  return [sideways, upright]
    .filter(({ steps }) => steps > 0)
    .sort((a, b) => b.steps - a.steps)
    .map(({ steps, way }) => `${steps} ${way}`)
    .join(" and ");
}

export function nearestFirst<T extends Point>(things: readonly T[], from: Point): T[] {
  return things.toSorted(
    (a, b) =>
      stepsBetween(a, from) - stepsBetween(b, from) ||
      squaredDistance(a, from) - squaredDistance(b, from),
  );
}
