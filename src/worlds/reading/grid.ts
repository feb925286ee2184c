import type { Point } from "../../engine/geometry";
import type { Placement, ZonePlan } from "../../game/content/plan";
import type { GameGround } from "../../game/types";
import { LIMITS } from "../../support/limits";
import type { FaultList } from "../../support/toml/fault-list";
import type { KeyPath, TomlPlace } from "../../support/toml/positions";
import { quoteCharacter, splitLines } from "../../support/user-text";
import type { GlyphTable } from "./legend";

/** A zone that was read from a map. It can tell where each of its tiles stands in the file. */
export interface ParsedZone {
  readonly zone: ZonePlan;
  placeOf(tile: Point): TomlPlace;
}

/** Reads a zone's map. A space is never a glyph, so indentation and outer blank lines are ignored. */
export function readGrid(
  source: { name: string; text: string; path: KeyPath },
  legend: GlyphTable,
  faults: FaultList,
): ParsedZone | undefined {
  const { name, path } = source;
  const text = source.text.normalize("NFC");
  const lines = splitLines(text.trim());
  const placeOf = tileLocator(text, path);

  const { zoneSide } = LIMITS;
  const tooLarge = `the limit of ${zoneSide} by ${zoneSide} tiles`;
  const rows = lines
    .slice(0, zoneSide)
    .map((line) => Array.from(line.trim().slice(0, 4 * zoneSide)));
  const tooWide = rows.findIndex((row) => row.length > zoneSide);
  if (text.trim() === "") faults.add(path, "the map is empty");
  else if (tooWide >= 0)
    faults.add(placeOf({ x: zoneSide, y: tooWide }), `the zone is wider than ${tooLarge}`);
  else if (lines.length > zoneSide)
    faults.add(placeOf({ x: 0, y: zoneSide }), `the zone is taller than ${tooLarge}`);
  else
    return {
      zone: { name, ...readTiles(rows, legend, (at, fault) => faults.add(placeOf(at), fault)) },
      placeOf,
    };
  return undefined;
}

/** Finds each tile of a map in its file, allowing for indentation and blank lines above the map. */
export function tileLocator(text: string, path: KeyPath): (tile: Point) => TomlPlace {
  const margin = splitLines(text.slice(0, text.length - text.trimStart().length));
  const lines = splitLines((margin.at(-1) ?? "") + text.trim(), LIMITS.zoneSide + 1);
  return ({ x, y }) => {
    const line = lines[y] ?? "";
    const indent = line.length - line.trimStart().length;
    return { path, cell: { row: margin.length - 1 + y, offset: indent + x } };
  };
}

function readTiles(
  rows: readonly (readonly string[])[],
  legend: GlyphTable,
  addFault: (tile: Point, fault: string) => void,
): Omit<ZonePlan, "name"> {
  const width = commonestLength(rows);
  const grounds: GameGround[] = [];
  const placements: Placement[] = [];
  rows.forEach((row, y) => {
    if (row.length === 0) addFault({ x: 0, y }, "a blank line inside the map");
    else if (row.length !== width) {
      const fault = `rows of unequal length: this one has ${row.length} tiles, not ${width}`;
      addFault({ x: Math.min(row.length, width), y }, fault);
    }
    for (const glyph of new Set(row)) {
      if (!legend.meanings.has(glyph))
        addFault({ x: row.indexOf(glyph), y }, unknownGlyph(glyph, legend));
    }
    // Faulty tiles count as dirt, so that the rest of the world can still be checked.
    for (let x = 0; x < width; x++) {
      const meaning = legend.meanings.get(row[x] ?? "");
      grounds.push(meaning?.terrain ?? legend.dirt);
      if (meaning?.contents) placements.push({ x, y, contents: meaning.contents });
    }
  });
  return { width, height: rows.length, grounds, placements };
}

/** Finds the length that most rows have, so that a message can point at the row that differs. */
function commonestLength(rows: readonly (readonly string[])[]): number {
  const votes = new Map<number, number>();
  for (const { length } of rows) if (length > 0) votes.set(length, (votes.get(length) ?? 0) + 1);
  return [...votes].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

function unknownGlyph(glyph: string, legend: GlyphTable): string {
  const otherCase = [glyph.toLowerCase(), glyph.toUpperCase()].find((other) =>
    legend.meanings.has(other),
  );
  const guess = otherCase ?? (/\s/.test(glyph) ? "." : undefined);
  const help = guess ? `did you mean "${guess}"?` : "a [legend] in a .toml world can define it";
  return `unknown glyph ${quoteCharacter(glyph)}; ${help}`;
}
