import { neighboursOf } from "../../engine/geometry";
import type { ZoneCanvas } from "./canvas";

const ROCK_AT_FIRST = 0.46;
const SMOOTHING_ROUNDS = 3;

/**
 * Turns random noise into caves with a cellular automaton: each tile copies most of its neighbours.
 */
export function carveCaves(canvas: ZoneCanvas): void {
  for (const point of canvas.points) {
    canvas.paint(point, canvas.random.chance(ROCK_AT_FIRST) ? "#" : ".");
  }
  for (let round = 0; round < SMOOTHING_ROUNDS; round++) {
    const rock = canvas.points.map(
      (point) => [point, ...neighboursOf(point)].filter((tile) => canvas.at(tile) !== ".").length,
    );
    canvas.points.forEach((point, index) =>
      canvas.paint(point, (rock[index] ?? 0) >= 5 ? "#" : "."),
    );
  }
}
