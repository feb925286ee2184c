import type { Point } from "../../engine/geometry";
import type { FaultList } from "../../support/toml/fault-list";
import type { TomlPlace } from "../../support/toml/positions";
import { quoteCharacter, splitLines } from "../../support/user-text";

/** A level's map while it is being drawn: one glyph for each tile, row by row. */
export type Rows = string[][];

/** The glyph of Mario's start. */
export const START = "m";

export const rowsOf = (map: string): Rows =>
  splitLines(map.trim()).map((row) => Array.from(row.trim()));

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

/** Finds the rows of a piece that are too long or too short, or hold a glyph without a meaning. */
export function findRowFaults(
  rows: readonly (readonly string[])[],
  isKnown: (glyph: string) => boolean,
  placeOf: (tile: Point) => TomlPlace,
  faults: FaultList,
): void {
  const width = rows[0]?.length ?? 0;
  rows.forEach((row, y) => {
    if (row.length !== width) {
      const fault = `rows of unequal length: this one has ${row.length} tiles, not ${width}`;
      faults.add(placeOf({ x: Math.min(row.length, width), y }), fault);
    }
    const x = row.findIndex((glyph) => !isKnown(glyph));
    if (x >= 0) faults.add(placeOf({ x, y }), `unknown glyph ${quoteCharacter(row[x] ?? "")}`);
  });
}
