import { stepsBetween } from "../../engine/geometry";
import type { Random } from "../../engine/random";
import { ZoneCanvas } from "./canvas";
import { carveCaves } from "./caves";
import { clearTrail } from "./trails";

export function drawCavern(random: Random): ZoneCanvas {
  const canvas = new ZoneCanvas(
    { width: random.between(30, 40), height: random.between(11, 14) },
    random,
  );
  const { width, height } = canvas;
  carveCaves(canvas);
  for (const point of canvas.points) {
    const { x, y } = point;
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) canvas.paint(point, "#");
  }

  // The entry is the first pipe in reading order, so it lies in the upper half.
  const middle = canvas.centre.y;
  const entry = { x: random.between(2, 5), y: random.between(2, middle - 1) };
  const exit = { x: width - 1 - random.between(2, 5), y: random.between(middle, height - 3) };
  canvas.placeWithClearing(entry, "C");
  canvas.placeWithClearing(exit, "C");
  clearTrail(canvas, entry, exit);

  const hoard = canvas.choose((at) =>
    canvas.isBare(at) ? 10 - Math.min(stepsBetween(at, entry), stepsBetween(at, exit)) : 100,
  );
  clearTrail(canvas, entry, hoard);
  for (const [glyph, steps] of [
    ["$", 1],
    ["$", 1],
    ["$", 1],
    ["$", 2],
    ["f", 2],
    ["K", 3],
    ["g", 4],
  ] as const) {
    const point = canvas.choose((at) =>
      canvas.isBare(at) ? stepsBetween(at, hoard) - steps : 100,
    );
    canvas.paint(point, glyph);
  }
  return canvas;
}
