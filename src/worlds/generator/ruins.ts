import type { Point } from "../../engine/geometry";
import type { ZoneCanvas } from "./canvas";

/** Draws the walls of a room, with one long stretch and a doorway left out. */
export function buildRuin(canvas: ZoneCanvas): void {
  const { random } = canvas;
  const [width, height] = [random.between(6, 10), random.between(3, 4)];
  const hasRoom = (at: Point): boolean => canvas.isClear(at, Math.ceil(width / 2) + 1, 3);
  const centre = canvas.choose((at) => (hasRoom(at) ? 0 : 1));
  if (!hasRoom(centre)) return;
  const corner = { x: centre.x - Math.floor(width / 2), y: centre.y - Math.floor(height / 2) };
  const wall = outline(corner, width, height);
  const fallsFrom = random.between(0, wall.length - 1);
  const standing = [...wall.slice(fallsFrom), ...wall.slice(0, fallsFrom)].slice(
    random.between(5, 10),
  );
  const doorway = random.between(4, standing.length - 6);
  for (const point of standing.toSpliced(doorway, 2)) canvas.paint(point, "#");
}

/** Lists a rectangle's border, clockwise from its top left corner. */
function outline({ x, y }: Point, width: number, height: number): Point[] {
  const run = (length: number, at: (step: number) => Point): Point[] =>
    Array.from({ length }, (_, step) => at(step));
  return [
    ...run(width, (step) => ({ x: x + step, y })),
    ...run(height, (step) => ({ x: x + width, y: y + step })),
    ...run(width, (step) => ({ x: x + width - step, y: y + height })),
    ...run(height, (step) => ({ x, y: y + height - step })),
  ];
}
