import { contains } from "../../engine/geometry";
import { isLaterKind } from "../../game/content/content";
import type { Kind } from "../../game/content/kind";
import { Refusal } from "../refusal";
import type { TileView } from "../tile-view";
import type { View } from "../view";

/** A kind can be named by its id, its name, its model's id, or any word of those, such as "pipe". */
function wordsFor({ id: name, definition, prototype }: Kind): string[] {
  const names = [name, definition.id, prototype.appearance.name.toLowerCase()];
  return [...names, ...names.flatMap((some) => some.split(/[- ]/))];
}

/** Finds the tiles of Mario's zone that a name or a pair like "12,5" stands for. */
export function findByName(typed: string, view: View): TileView[] {
  const name = typed.trim().toLowerCase().replace(/\s+/g, " ");
  const [, x, y] = (/^(\d+)(?:, ?| )(\d+)$/.exec(name) ?? []).map(Number);
  if (x !== undefined && y !== undefined) {
    if (contains(view, x, y)) return [view.tileAt({ x, y })];
    throw new Refusal({ why: "outside", name });
  }

  const { content } = view;
  // A later kind's id must not hide a word by which an older script names a kind of its world.
  const exact = content.findKind(name);
  const isId = exact !== undefined && !isLaterKind(exact, content.edition);
  const fits = (kind: Kind): boolean =>
    (isId ? [kind.id, kind.definition.id] : wordsFor(kind)).includes(name);
  const kinds = content.kinds.filter(fits).map((kind) => kind.id);
  if (kinds.length === 0) {
    throw new Refusal({
      why: "unknown-name",
      name,
      known: [...new Set(content.kinds.flatMap(wordsFor))],
    });
  }
  const tiles = view.findTiles((tile) => tile.holds(({ kind }) => kinds.includes(kind)));
  if (tiles.length === 0) throw new Refusal({ why: "absent", name });
  return tiles;
}
