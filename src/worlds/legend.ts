import { ACTOR_KINDS, ALL_KINDS, DIRT, GROUND_KINDS, ITEM_KINDS, MARIO } from "../game/kinds";
import type { ActorKind, GroundKind, ItemKind } from "../game/kinds";
import type { GameGround } from "../game/kingdom";
import type { Contents } from "../game/plan";
import type { Rules } from "../game/rules";
import { Status } from "../game/status";
import type { FaultList } from "../support/toml/fault-list";
import { LIMITS } from "../support/limits";
import { isTable } from "../support/toml/parse";
import type { KeyPath } from "../support/toml/positions";
import { quote, unknown } from "../support/user-text";

/** What one character of a grid stands for. */
interface Meaning {
  readonly terrain: GameGround;
  readonly contents: Contents | undefined;
}

export type Legend = ReadonlyMap<string, Meaning>;

interface Entry {
  ground?: GroundKind | undefined;
  actor?: ActorKind | undefined;
  items: ItemKind[];
  text?: string | undefined;
  tall?: boolean;
}

const SIGN_EXAMPLE = `["sign", { text = "Keep out" }]`;

/** Every glyph of the game, and over them those of a `[legend]` table. */
export function readLegend(table: unknown, rules: Rules, faults: FaultList): Legend {
  const entries = defaultEntries();
  if (isTable(table)) {
    for (const [key, parts] of Object.entries(table)) {
      if (faults.isFull) break;
      const path = ["legend", key];
      const glyph = key.normalize("NFC");
      if (!/^[^\s\p{Cc}]$/u.test(glyph)) {
        faults.add(path, `a legend key must be one visible character, not ${quote(key)}`);
      }
      entries.set(glyph, readEntry(Array.isArray(parts) ? parts : [parts], path, faults));
    }
  } else if (table !== undefined) {
    faults.add(["legend"], `legend must be a table, such as [legend] "@" = ["floor", "mario"]`);
  }
  return new Map([...entries].map(([glyph, entry]) => [glyph, meaningOf(entry, rules)]));
}

function defaultEntries(): Map<string, Entry> {
  const entries = new Map<string, Entry>([["M", { actor: MARIO, items: [], tall: true }]]);
  const pipe = GROUND_KINDS.find(({ specimen }) => specimen.hasCapability(Status.Warps));
  for (const ground of GROUND_KINDS) {
    if (ground.specimen.hasCapability(Status.Inscribed)) continue;
    entries.set(ground.specimen.appearance.glyph, { ground, items: [] });
  }
  for (const item of ITEM_KINDS) entries.set(item.specimen.appearance.glyph, { items: [item] });
  for (const actor of ACTOR_KINDS) {
    const ground = actor.specimen.hasCapability(Status.LivesInPipe) ? pipe : undefined;
    entries.set(actor.specimen.appearance.glyph, { ground, actor, items: [] });
  }
  return entries;
}

function readEntry(parts: readonly unknown[], path: KeyPath, faults: FaultList): Entry {
  const entry: Entry = { items: [] };
  const before = faults.count;
  parts.forEach((part, index) => {
    if (faults.isFull) return;
    const place = [...path, index];
    if (isTable(part)) {
      faults.allowKeys(part, place, ["text"]);
      entry.text = faults.text(part.text, [...place, "text"], LIMITS.textLength);
    } else {
      const fault = typeof part === "string" ? addKind(entry, part) : "a kind goes in quotes";
      if (fault) faults.add(place, fault);
    }
  });
  const fault = parts.length === 0 ? "a legend entry must name a kind" : misfit(entry);
  if (fault && faults.count === before) faults.add(path, fault);
  return entry;
}

/** Returns what is wrong, if the kind cannot be added. */
function addKind(entry: Entry, written: string): string | undefined {
  const isNamed = ({ name }: { name: string }): boolean => name === written.trim().toLowerCase();
  const ground = GROUND_KINDS.find(isNamed);
  const actor = ACTOR_KINDS.find(isNamed);
  const item = ITEM_KINDS.find(isNamed);
  if (ground && entry.ground)
    return `two grounds on one tile: ${entry.ground.name}, ${ground.name}`;
  if (actor && entry.actor) return `two actors on one tile: ${entry.actor.name}, ${actor.name}`;
  if (ground) entry.ground = ground;
  else if (actor) entry.actor = actor;
  else if (!item)
    return unknown(
      "kind",
      written,
      ALL_KINDS.map(({ name }) => name),
    );
  else if (entry.items.push(item) > LIMITS.pile) {
    return `a legend entry holds more than the limit of ${LIMITS.pile} items`;
  }
  return undefined;
}

function misfit({ ground, actor, text }: Entry): string | undefined {
  const needsText = ground?.specimen.hasCapability(Status.Inscribed) ?? false;
  if (needsText && !text) return `a sign needs a text: ${SIGN_EXAMPLE}`;
  if (text && !needsText) return `only a sign has a text: ${SIGN_EXAMPLE}`;
  const fitsPipe = !actor || actor === MARIO || actor.specimen.hasCapability(Status.LivesInPipe);
  if (ground?.specimen.hasCapability(Status.Warps) && !fitsPipe) {
    return `only Mario or its plant may stand on a pipe, not ${actor.name}`;
  }
  return undefined;
}

function meaningOf({ ground = DIRT, actor, items, text, tall }: Entry, rules: Rules): Meaning {
  const own = ground.specimen.hasState ? ground : undefined;
  const isBare = !own && !actor && items.length === 0;
  return {
    terrain: (own ? DIRT : ground).create(rules, text),
    contents: isBare ? undefined : { ground: own, actor, items, tall },
  };
}
