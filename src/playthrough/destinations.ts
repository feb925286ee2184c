import { contains } from "../engine/geometry";
import { ALL_KINDS } from "../game/kinds";
import { quote, unknown } from "../support/user-text";
import { Refusal } from "./refusal";
import type { TileView } from "./tile-view";
import type { View } from "./view";

/** A kind answers to its id, its name, and any word of either: "pipe", "power", "fountain". */
const KINDS_BY_WORD = new Map<string, string[]>();
for (const { name, specimen } of ALL_KINDS) {
  const spoken = specimen.appearance.name.toLowerCase();
  for (const word of new Set([name, spoken, ...name.split("-"), ...spoken.split(" ")])) {
    KINDS_BY_WORD.set(word, [...(KINDS_BY_WORD.get(word) ?? []), name]);
  }
}

/** The tiles of Mario's zone that a name or a pair like "12,5" stands for. */
export function findByName(typed: string, view: View): TileView[] {
  const name = typed.trim().toLowerCase().replace(/\s+/g, " ");
  const [, x, y] = (/^(\d+)(?:, ?| )(\d+)$/.exec(name) ?? []).map(Number);
  if (x !== undefined && y !== undefined) {
    if (contains(view, x, y)) return [view.tileAt({ x, y })];
    throw new Refusal(
      `${quote(name)} is outside the zone, which ends at ${view.width - 1},${view.height - 1}.`,
    );
  }

  const isKind = ALL_KINDS.some((kind) => kind.name === name);
  const kinds = isKind ? [name] : KINDS_BY_WORD.get(name);
  if (!kinds) throw new Refusal(`That is an ${unknown("name", name, [...KINDS_BY_WORD.keys()])}`);
  const tiles = view.findTiles((tile) => tile.holds(({ kind }) => kinds.includes(kind)));
  if (tiles.length === 0) throw new Refusal(`There is no ${name} in this zone.`);
  return tiles;
}
