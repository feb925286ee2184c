import type { Point } from "../../engine/geometry";

export function find(rows: Rows, fits: (glyph: string) => boolean): Point[] {
  return rows.flatMap((row, y) => row.flatMap((glyph, x) => (fits(glyph) ? { x, y } : [])));
}

export function put(rows: Rows, { x, y }: Point, glyph: string): void {
  rows[y]?.splice(x, 1, glyph);
}

export type Rows = string[][];
