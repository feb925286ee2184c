import type { Point } from "../../engine/geometry";

/** A level's map while it is being drawn: one glyph for each tile, row by row. */
export type Rows = string[][];

/** The tiles whose glyph passes a test, in reading order. */
export function findTiles(
  rows: readonly (readonly string[])[],
  matches: (glyph: string) => boolean,
): Point[] {
  return rows.flatMap((row, y) => row.flatMap((glyph, x) => (matches(glyph) ? { x, y } : [])));
}

export function setTile(rows: Rows, { x, y }: Point, glyph: string): void {
  rows[y]?.splice(x, 1, glyph);
}
