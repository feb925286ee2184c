import { DIRECTIONS } from "../../engine/geometry";
import { isGroundKind, type GroundKind } from "../../game/content/kind";
import type { TileContents } from "../../game/content/plan";
import { DIRT } from "../../game/grounds/dirt";
import { PIPE } from "../../game/grounds/pipe";
import { lava } from "../../editions/adventure/grounds";
import type { GameGround } from "../../game/types";
import { isOriented } from "../../game/roles";
import { Status } from "../../game/status";
import type { FaultList } from "../../support/toml/fault-list";
import type { Table } from "../../support/toml/parse";
import { quote } from "../../support/user-text";
import { addKind, readEntry, type LegendEntry } from "./legend-entry";
import type { OwnKinds } from "./own-kinds";

/** What one character of a grid stands for. */
interface GlyphMeaning {
  readonly terrain: GameGround;
  readonly contents: TileContents | undefined;
}

export interface GlyphTable {
  readonly meanings: ReadonlyMap<string, GlyphMeaning>;
  readonly dirt: GameGround;
}

/**
 * Gives each glyph its meaning. The `[legend]` wins over the file's kinds, and those over the
 * edition's.
 */
export function readLegend(table: Table | undefined, own: OwnKinds, faults: FaultList): GlyphTable {
  const { content, glyphs } = own;
  const entries = defaultEntries(own);
  for (const [key, parts] of Object.entries(table ?? {})) {
    if (faults.isFull) break;
    const path = ["legend", key];
    const glyph = key.normalize("NFC");
    const before = faults.count;
    if (!isVisible(glyph)) {
      faults.add(path, `a legend key must be one visible character, not ${quote(key)}`);
    }
    const entry = readEntry(Array.isArray(parts) ? parts : [parts], path, content, faults);
    const owner = glyphs.get(glyph);
    const named: unknown[] = [entry.ground, entry.actor, ...entry.items];
    if (owner && !named.includes(owner) && faults.count === before) {
      faults.add(
        path,
        `the glyph ${quote(glyph)} is used twice: by ${owner.id}, and here without it`,
      );
    }
    entries.set(glyph, entry);
  }
  const dirt = content.grounds.get(DIRT.id);
  return {
    meanings: new Map([...entries].map(([glyph, entry]) => [glyph, meaningOf(entry, dirt)])),
    dirt: dirt.prototype,
  };
}

/** ASCII is tried first, because compiling a Unicode class adds a millisecond to every start. */
const isVisible = (glyph: string): boolean => /^[!-~]$/.test(glyph) || /^[^\s\p{Cc}]$/u.test(glyph);

/** A badge or a variant of a kind has no glyph to itself, so only a legend can name it. */
const SHARERS = [Status.Badge, Status.SharesGlyph];

function defaultEntries({ content, glyphs }: OwnKinds): Map<string, LegendEntry> {
  const entries = new Map<string, LegendEntry>();
  const tall = content.effects.find(({ grants }) => grants.includes(Status.Tall));
  if (tall) entries.set("M", { actor: content.hero, items: [], effects: [tall] });
  // A file's kind with no glyph of its own looks like its model, but the glyph still places the model.
  const builtIn = content.kinds
    .filter(({ id, definition }) => id === definition.id)
    .filter(({ prototype }) => !SHARERS.some((sort) => prototype.hasCapability(sort)))
    .map((kind) => [kind.prototype.appearance.glyph, kind] as const);
  for (const [glyph, kind] of [...builtIn, ...glyphs]) {
    if (kind.prototype.hasCapability(Status.NeedsText)) continue;
    const entry: LegendEntry = { items: [] };
    addKind(entry, kind);
    if (kind.prototype.hasCapability(Status.LivesInPipe))
      entry.ground = content.grounds.get(PIPE.id);
    if (kind.prototype.hasCapability(Status.LivesInLava))
      entry.ground = content.grounds.get(lava.id);
    entries.set(glyph, entry);
  }
  for (const [, kind] of builtIn) {
    if (!isGroundKind(kind) || !isOriented(kind.prototype)) continue;
    for (const facing of DIRECTIONS) {
      const glyph = kind.prototype.glyphs[facing];
      if (glyph && !entries.has(glyph)) entries.set(glyph, { ground: kind, items: [], facing });
    }
  }
  return entries;
}

function meaningOf(entry: LegendEntry, dirt: GroundKind): GlyphMeaning {
  const { ground = dirt, text, ...rest } = entry;
  const own = ground.prototype.hasState ? ground : undefined;
  const isBare = !own && !rest.actor && rest.items.length === 0;
  return {
    terrain: (own ? dirt : ground).create(text ?? rest.facing),
    contents: isBare ? undefined : { ...rest, ground: own },
  };
}
