import { CLEAR, TILE } from "../../game/sprite-text";
import { tag } from "./font";
import { ringed, spriteFrom, type Sprite } from "./sprite";
import type { TileEffect } from "./tile";

/** Says whether a shape covers a pixel. Both coordinates count from the middle of the tile. */
type Shape = (x: number, y: number) => boolean;

const streak =
  (along: Shape): Shape =>
  (x, y) =>
    along(x, y) && Math.hypot(x, y) < 6;

const SHAPES: Readonly<Record<NonNullable<TileEffect["shape"]>, Shape>> = {
  ball: (x, y) => Math.hypot(x, y) < 4.2,
  burst: (x, y) => Math.hypot(x, y) < 4.8 + 2.2 * Math.cos(8 * Math.atan2(y, x)),
  dust: (x, y) => Math.hypot(Math.abs(x) - 4, Math.abs(y) - 4) < 1.7,
  level: streak((_, y) => Math.abs(y) < 1),
  upright: streak((x) => Math.abs(x) < 1),
  rising: streak((x, y) => Math.abs(x + y) < 1.5),
  falling: streak((x, y) => Math.abs(x - y) < 1.5),
};

/** Draws one of an animation's shapes, with an outline. */
export function shapeOf(shape: keyof typeof SHAPES, letter: string): Sprite {
  const middle = (TILE - 1) / 2;
  const covers = SHAPES[shape];
  return ringed(
    spriteFrom(TILE, TILE, (x, y) => (covers(x - middle, y - middle) ? letter : CLEAR)),
    "k",
  );
}

/** Writes a few characters on one plate. Neighbours share the column between them. */
export function label(text: string): Sprite {
  return Array.from(text, (character) => tag(character, "y", "k")).reduce((left, right) =>
    left.map((row, y) => row + (right[y] ?? "").slice(1)),
  );
}
