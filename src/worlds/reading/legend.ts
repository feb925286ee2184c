import * as v from "valibot";
import { DIRECTIONS, type Direction } from "../../engine/geometry";
import type { Content } from "../../game/content/content";
import {
  isActorKind,
  isGroundKind,
  isItemKind,
  type ActorKind,
  type GroundKind,
  type ItemKind,
  type Kind,
} from "../../game/content/kind";
import type { Contents } from "../../game/content/plan";
import type { Effect } from "../../game/effects";
import { Dirt } from "../../game/grounds/dirt";
import { Pipe } from "../../game/grounds/pipe";
import { LavaPit } from "../../game/grounds/pit";
import type { GameGround } from "../../game/kingdom";
import { isHeaded } from "../../game/roles/actor-roles";
import { isContainer, isOriented } from "../../game/roles/ground-roles";
import { Status } from "../../game/status";
import { LIMITS } from "../../support/limits";
import type { FaultList } from "../../support/toml/fault-list";
import { isTable, type Table } from "../../support/toml/parse";
import type { KeyPath } from "../../support/toml/positions";
import { A_WORD, aText } from "../../support/toml/schemas";
import { quote, unknown } from "../../support/user-text";
import type { OwnKinds } from "./own-kinds";

/** What one character of a grid stands for. */
interface Meaning {
  readonly terrain: GameGround;
  readonly contents: Contents | undefined;
}

export interface Legend {
  readonly meanings: ReadonlyMap<string, Meaning>;
  readonly dirt: GameGround;
}

interface Entry {
  ground?: GroundKind | undefined;
  actor?: ActorKind | undefined;
  items: ItemKind[];
  effect?: Effect | undefined;
  text?: string | undefined;
  to?: string | undefined;
  facing?: Direction | undefined;
  holds?: string | undefined;
}

const SIGN_EXAMPLE = `["sign", { text = "Keep out" }]`;
const OPTIONS = {
  text: aText(LIMITS.textLength),
  to: aText(LIMITS.nameLength),
  holds: A_WORD,
  facing: v.pipe(A_WORD, v.picklist(DIRECTIONS, `must be one of ${DIRECTIONS.join(", ")}`)),
};

/** Every glyph of the edition, over them those of the file's kinds, and then its `[legend]`. */
export function readLegend(table: Table | undefined, own: OwnKinds, faults: FaultList): Legend {
  const { content, glyphs } = own;
  const entries = usualEntries(own);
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
        `the glyph ${quote(glyph)} is used twice: by ${owner.name}, and here without it`,
      );
    }
    entries.set(glyph, entry);
  }
  const dirt = content.grounds.get(Dirt.nature.kind);
  return {
    meanings: new Map([...entries].map(([glyph, entry]) => [glyph, meaningOf(entry, dirt)])),
    dirt: dirt.specimen,
  };
}

/** ASCII is tried first, because Unicode's classes take a millisecond of each start to compile. */
const isVisible = (glyph: string): boolean => /^[!-~]$/.test(glyph) || /^[^\s\p{Cc}]$/u.test(glyph);

function usualEntries({ content, glyphs }: OwnKinds): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const tall = content.effects.find(({ grants }) => grants.includes(Status.Tall));
  if (tall) entries.set("M", { actor: content.hero, items: [], effect: tall });
  // A kind of the file that only wears its model's glyph leaves that glyph to the model.
  const builtIn = content.kinds
    .filter(({ name, definition }) => name === definition.name)
    // The badges' one glyph could mean any of them.
    .filter(({ specimen }) => !specimen.hasCapability(Status.Badge))
    .map((kind) => [kind.specimen.appearance.glyph, kind] as const);
  for (const [glyph, kind] of [...builtIn, ...glyphs]) {
    if (kind.specimen.hasCapability(Status.Inscribed)) continue;
    const entry: Entry = { items: [] };
    addKind(entry, kind);
    if (kind.specimen.hasCapability(Status.LivesInPipe))
      entry.ground = content.grounds.get(Pipe.nature.kind);
    if (kind.specimen.hasCapability(Status.LivesInLava))
      entry.ground = content.grounds.get(LavaPit.nature.kind);
    entries.set(glyph, entry);
  }
  for (const [, kind] of builtIn) {
    if (!isGroundKind(kind) || !isOriented(kind.specimen)) continue;
    for (const facing of DIRECTIONS) {
      const glyph = kind.specimen.glyphs[facing];
      if (glyph && !entries.has(glyph)) entries.set(glyph, { ground: kind, items: [], facing });
    }
  }
  return entries;
}

function readEntry(
  parts: readonly unknown[],
  path: KeyPath,
  content: Content,
  faults: FaultList,
): Entry {
  const entry: Entry = { items: [] };
  const before = faults.count;
  const addNamed = (written: string): string | undefined => {
    const kind = content.named(written.trim().toLowerCase());
    return kind
      ? addKind(entry, kind)
      : unknown(
          "kind",
          written,
          content.kinds.map(({ name }) => name),
        );
  };
  parts.forEach((part, index) => {
    if (faults.isFull) return;
    const place = [...path, index];
    if (isTable(part)) Object.assign(entry, faults.fields(OPTIONS, part, place));
    else {
      const fault = typeof part === "string" ? addNamed(part) : "a kind goes in quotes";
      if (fault) faults.add(place, fault);
    }
  });
  const fault =
    parts.length === 0
      ? "a legend entry must name a kind"
      : (misfit(entry) ?? misturned(entry) ?? misfilled(entry, content));
  if (fault && faults.count === before) faults.add(path, fault);
  return entry;
}

/** Returns what is wrong, if the kind cannot be added. */
function addKind(entry: Entry, kind: Kind): string | undefined {
  if (isGroundKind(kind)) {
    if (entry.ground) return `two grounds on one tile: ${entry.ground.name}, ${kind.name}`;
    entry.ground = kind;
  } else if (isActorKind(kind)) {
    if (entry.actor) return `two actors on one tile: ${entry.actor.name}, ${kind.name}`;
    entry.actor = kind;
  } else if (isItemKind(kind) && entry.items.push(kind) > LIMITS.pile) {
    return `a legend entry holds more than the limit of ${LIMITS.pile} items`;
  }
  return undefined;
}

function misfit({ ground, actor, text, to }: Entry): string | undefined {
  const is = (kind: Kind | undefined, capability: Status): boolean =>
    kind?.specimen.hasCapability(capability) ?? false;
  if (is(ground, Status.Inscribed) && !text) return `a sign needs a text: ${SIGN_EXAMPLE}`;
  if (text && !is(ground, Status.Inscribed)) return `only a sign has a text: ${SIGN_EXAMPLE}`;
  if (to && !is(ground, Status.Warps))
    return `only a pipe leads to a zone: ["warp-pipe", { to = "Cave" }]`;
  if (
    is(ground, Status.Warps) &&
    actor &&
    !is(actor, Status.Hero) &&
    !is(actor, Status.LivesInPipe)
  ) {
    return `only Mario or its plant may stand on a pipe, not ${actor.name}`;
  }
  return undefined;
}

function misturned({ ground, actor, facing }: Entry): string | undefined {
  if (!facing) return undefined;
  if (ground && isOriented(ground.specimen)) {
    const { glyphs } = ground.specimen;
    return glyphs[facing]
      ? undefined
      : `${ground.name} faces one of ${Object.keys(glyphs).join(", ")}`;
  }
  return actor && isHeaded(actor.specimen)
    ? undefined
    : "only a bullet has a facing, or a Fuzzy, a fire bar or a conveyor";
}

function misfilled({ ground, holds }: Entry, { kinds, items }: Content): string | undefined {
  if (holds === undefined) return undefined;
  if (!ground || !isContainer(ground.specimen))
    return `only a ? block holds an item: ["question-block", { holds = "fire-flower" }]`;
  const item = items.find(holds);
  if (!item)
    return unknown(
      "item",
      holds,
      kinds.filter(isItemKind).map(({ name }) => name),
    );
  return item.specimen.hasCapability(Status.UnlocksHandcuffs)
    ? "a key cannot be hidden in a block: the player must see what he needs"
    : undefined;
}

function meaningOf(entry: Entry, dirt: GroundKind): Meaning {
  const { ground = dirt, text, ...rest } = entry;
  const own = ground.specimen.hasState ? ground : undefined;
  const isBare = !own && !rest.actor && rest.items.length === 0;
  return {
    terrain: (own ? dirt : ground).create(text ?? rest.facing),
    contents: isBare ? undefined : { ...rest, ground: own },
  };
}
