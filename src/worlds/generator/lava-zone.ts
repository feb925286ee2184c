import type { Random } from "../../engine/random";
import { blob } from "./blob";
import { ZoneCanvas, distanceFromRange } from "./canvas";
import { meander } from "./meander";
import { pickPiece, stamp, type SetPieces } from "./set-pieces";
import { clearTrail } from "./trails";

export function drawLavaZone(random: Random, pieces: SetPieces): ZoneCanvas {
  const canvas = new ZoneCanvas(
    { width: random.between(24, 34), height: random.between(9, 12) },
    random,
  );
  const { width, height, centre } = canvas;
  const entry = { x: random.between(1, 2), y: random.between(1, height - 2) };
  canvas.placeWithClearing(entry, "C");
  stamp(canvas, pickPiece(canvas, pieces.throne), { x: width - random.between(6, 8), y: centre.y });

  const hasRiver = random.chance(0.6);
  const lava = hasRiver ? meander(canvas, random.between(6, 9), 2) : [];
  for (let lakes = hasRiver ? 2 : 4; lakes > 0; lakes--) {
    const shore = lakes % 2 === 0 ? 1 : height - 2;
    const middle = canvas.choose(
      (at) => distanceFromRange(at.x, 6, width - 1) + distanceFromRange(at.y, shore - 1, shore + 1),
    );
    lava.push(...blob(canvas, middle, random.between(1, 2)));
  }
  for (const point of lava) canvas.paint(point, "L");

  for (const bowser of canvas.find("B")) clearTrail(canvas, entry, bowser);
  return canvas;
}
