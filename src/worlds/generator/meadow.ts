import { neighboursOf, stepsBetween, type Point } from "../../engine/geometry";
import type { Random } from "../../engine/random";
import { blob } from "./blob";
import { ZoneCanvas, distanceFromRange } from "./canvas";
import { meander } from "./meander";
import { buildRuin } from "./ruins";
import { pickPiece, stamp, stampSomewhere, type SetPieces } from "./set-pieces";
import { clearTrail } from "./trails";

export interface MeadowStyle {
  readonly ruins: number;
  /** Whether a wall crosses the whole meadow on each side of the house. */
  readonly hasRidges: boolean;
  /** The least and the most steps from the house to a pipe. */
  readonly pipeSteps: readonly [number, number];
  readonly hasTreasure: boolean;
}

/** Trees drop the coins, so a meadow gets about as many trees as the classic world has. */
const TREES = 34;

export function drawMeadow(random: Random, style: MeadowStyle, pieces: SetPieces): ZoneCanvas {
  const canvas = new ZoneCanvas({ width: 56, height: 16 }, random);
  const home = {
    x: canvas.centre.x + random.between(-3, 3),
    y: canvas.centre.y + random.between(-1, 0),
  };
  stamp(canvas, pickPiece(canvas, pieces.house), home);
  if (style.hasTreasure) {
    stampSomewhere(canvas, pickPiece(canvas, pieces.treasure), (at) => stepsBetween(at, home) > 14);
  }

  for (const side of style.hasRidges ? [-1, 1] : []) {
    raiseRidge(canvas, home.x + side * random.between(12, 16));
  }
  for (let ruins = style.ruins; ruins > 0; ruins--) buildRuin(canvas);

  const landmarks: Point[] = [];
  const placeLandmark = (
    glyph: string,
    [least, most]: readonly [number, number],
    room: number,
  ): void => {
    const point = canvas.choose(
      (at) =>
        distanceFromRange(stepsBetween(at, home), least, most) +
        crowding(at, landmarks, room) +
        (canvas.isClear(at, 1, 1) ? 0 : 100),
    );
    canvas.placeWithClearing(point, glyph);
    landmarks.push(point);
  };
  for (const fountain of "HA") placeLandmark(fountain, [6, 8], 8);
  for (let pipes = random.between(2, 4); pipes > 0; pipes--) placeLandmark("C", style.pipeSteps, 7);

  const [mario = home] = canvas.find("@");
  for (const landmark of landmarks) clearTrail(canvas, mario, landmark);
  plantGroves(canvas, home);
  return canvas;
}

function crowding(point: Point, others: readonly Point[], room: number): number {
  return others.reduce((sum, other) => sum + Math.max(0, room - stepsBetween(point, other)), 0);
}

function raiseRidge(canvas: ZoneCanvas, x: number): void {
  const { random, height } = canvas;
  const gates = [random.between(2, 5), random.between(height - 6, height - 3)];
  for (const point of meander(canvas, x, 1)) {
    if (!gates.some((gate) => point.y === gate || point.y === gate + 1)) canvas.paint(point, "#");
  }
}

/** Trees stand apart, so that Mario can walk through a grove, and each grove is of one age. */
function plantGroves(canvas: ZoneCanvas, home: Point): void {
  const groves: Point[] = [];
  const trees: Point[] = [];
  while (trees.length < TREES && groves.length < 12) {
    const centre = canvas.choose(
      (at) =>
        distanceFromRange(stepsBetween(at, home), 11, 24) +
        crowding(at, groves, 8) +
        distanceFromRange(at.y, 2, canvas.height - 3),
    );
    const glyph = groves.push(centre) % 3 === 0 ? "t" : "+";
    for (const point of blob(canvas, centre, canvas.random.between(2, 3))) {
      const isOnLattice = (point.x + 2 * point.y) % 4 === 0;
      const hasRoom = neighboursOf(point).every((tile) => ".".includes(canvas.at(tile) ?? "."));
      if (isOnLattice && hasRoom && canvas.isBare(point)) {
        canvas.paint(point, glyph);
        trees.push(point);
      }
    }
  }
}
