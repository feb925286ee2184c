import * as v from "valibot";
import type { Point } from "../../engine/geometry";
import { parseToml } from "../../support/toml/parse";
import type { ZoneCanvas } from "./canvas";

/** In a piece, this glyph leaves the tile as it is. */
const SEE_THROUGH = "~";

export type SetPiece = readonly string[];
export type SetPieces = Readonly<Record<"house" | "treasure" | "throne", readonly SetPiece[]>>;

export function readSetPieces(text: string): SetPieces {
  const piece = v.pipe(
    v.object({ map: v.string() }),
    v.transform(({ map }) => map.trim().split(/\s+/)),
  );
  const pieces = v.pipe(v.array(piece), v.minLength(1));
  return v.parse(v.object({ house: pieces, treasure: pieces, throne: pieces }), parseToml(text));
}

/** Picks a piece at random, and turns it upside down half of the time. */
export function pickPiece({ random }: ZoneCanvas, pieces: readonly SetPiece[]): SetPiece {
  const piece = random.pick(pieces) ?? [];
  return random.chance(0.5) ? piece.toReversed() : piece;
}

/** Lists the tiles that a piece would cover. */
function footprint(piece: SetPiece, centre: Point): (Point & { glyph: string })[] {
  const top = centre.y - Math.floor(piece.length / 2);
  return piece.flatMap((row, dy) => {
    const left = centre.x - Math.floor(row.length / 2);
    const tiles = Array.from(row, (glyph, dx) => ({ x: left + dx, y: top + dy, glyph }));
    return tiles.filter(({ glyph }) => glyph !== SEE_THROUGH);
  });
}

export function stamp(canvas: ZoneCanvas, piece: SetPiece, centre: Point): void {
  for (const tile of footprint(piece, centre)) {
    canvas.paint(tile, tile.glyph);
    canvas.lock(tile);
  }
}

/** Stamps a piece on the first of some random spots that has room for it. */
export function stampSomewhere(
  canvas: ZoneCanvas,
  piece: SetPiece,
  fits: (centre: Point) => boolean,
): void {
  for (let tries = 0; tries < 60; tries++) {
    const centre = canvas.random.pick(canvas.points) ?? canvas.centre;
    if (fits(centre) && footprint(piece, centre).every((tile) => canvas.isPaintable(tile))) {
      stamp(canvas, piece, centre);
      return;
    }
  }
}
