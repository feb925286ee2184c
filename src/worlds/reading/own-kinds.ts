import { Content, mergeKinds } from "../../game/content/content";
import type { Kind } from "../../game/content/kind";
import { DIRT } from "../../game/grounds/dirt";
import { LIMITS } from "../../support/limits";
import type { FaultList } from "../../support/toml/fault-list";
import { isTable, type Table } from "../../support/toml/parse";
import { A_WORD, aTable } from "../../support/toml/schemas";
import { quote, unknown } from "../../support/user-text";
import { RELEASED_ITEMS } from "../released-kinds";
import { readVariant } from "./kind-fields";

export interface OwnKinds {
  readonly content: Content;
  /** The kinds that have a `glyph` in the file, looked up by that glyph. */
  readonly glyphs: ReadonlyMap<string, Kind>;
}

/** Maps each glyph or letter to the name of the kind that has taken it. */
type Claims = Map<string, string>;

const LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789";

/** Adds the kinds of a `[kinds]` table to an edition's content. They are data: no file runs code. */
export function readOwnKinds(
  written: Table | undefined,
  builtIn: Content,
  faults: FaultList,
): OwnKinds {
  if (!written) return { content: builtIn, glyphs: new Map() };
  const own = new Map<string, Kind>();
  const claims: Record<"glyph" | "letter", Claims> = { glyph: new Map(), letter: new Map() };

  for (const name of namesIn(written, faults)) {
    const path = ["kinds", name];
    const table = faults.read(
      aTable(`[kinds.sniper] like = "goomba"`),
      written[name],
      path,
      "a kind",
    );
    if (!table) continue;
    const like = faults.read(A_WORD, table.like, [...path, "like"]);
    const model = like === undefined ? undefined : (own.get(like) ?? builtIn.findKind(like));
    if (table.like === undefined)
      faults.add(path, `${name} needs a model, such as like = "goomba"`);
    else if (like !== undefined) {
      const known = [...builtIn.kinds.map((kind) => kind.id), ...own.keys()];
      const fault = model
        ? whyModelIsRefused(name, model, builtIn)
        : whyNoModel(name, like, written, known);
      if (fault) faults.add([...path, "like"], fault);
      else if (model) {
        const variant = readVariant(name, table, model, faults);
        own.set(name, model.definition.make(builtIn.rules, variant));
        for (const what of ["glyph", "letter"] as const) {
          const mark = what in table ? variant.appearance?.[what] : undefined;
          const rival = mark && claims[what].get(mark);
          if (rival)
            faults.add(
              [...path, what],
              `the ${what} ${quote(mark)} is used twice: by ${rival} and by ${name}`,
            );
          else if (mark) claims[what].set(mark, name);
        }
      }
    }
  }

  const kinds = withLetters(own, builtIn, claims.letter, faults);
  const content = new Content(
    builtIn.edition,
    builtIn.rules,
    kinds.map((kind) => withValidDrops(kind, own, builtIn, faults)),
    builtIn.player,
  );
  const glyphs = new Map<string, Kind>();
  for (const [glyph, name] of claims.glyph)
    glyphs.set(glyph, content.findKind(name) ?? content.hero);
  return { content, glyphs };
}

/** Lists the valid names of a `[kinds]` table in the order of the file. */
function namesIn(written: Table, faults: FaultList): string[] {
  const names = Object.keys(written);
  if (names.length > LIMITS.kinds) {
    faults.add(["kinds"], `the world defines more than the limit of ${LIMITS.kinds} kinds`);
    return [];
  }
  // JavaScript lists keys such as "7" first, wherever they stood in the file.
  if (names.some((name) => /^\d+$/.test(name))) {
    names.sort((a, b) => faults.lineOf(["kinds", a]) - faults.lineOf(["kinds", b]));
  }
  return names.filter((name) => {
    const isValid = /^[a-z\d-]+$/.test(name) && name.length <= LIMITS.kindNameLength;
    const rule = `lower-case letters, digits and hyphens, up to the limit of ${LIMITS.kindNameLength}`;
    if (!isValid) faults.add(["kinds", name], `a kind's name is ${rule}, not ${quote(name)}`);
    return isValid;
  });
}

function whyModelIsRefused(name: string, model: Kind, { hero }: Content): string | undefined {
  if (name === hero.id || model === hero)
    return "there is only one Mario; [rules] changes his numbers";
  const keepsDirt = name !== DIRT.id || model.definition.id === name;
  return keepsDirt ? undefined : "dirt lies under everything, so it can only be like dirt";
}

function whyNoModel(name: string, like: string, written: Table, known: string[]): string {
  if (!Object.hasOwn(written, like)) return unknown("model", like, known);
  const chain = [name];
  for (let next: unknown = like; typeof next === "string";) {
    if (chain.includes(next))
      return `these kinds go in a circle: ${[...chain, next].map(quote).join(" is like ")}`;
    chain.push(next);
    const table: unknown = written[next];
    next = isTable(table) ? table.like : undefined;
  }
  return `the model ${quote(like)} must be defined above, without a fault`;
}

/**
 * Makes sure that no two items share a letter. Only an item whose letter the file did not set is
 * changed. Built-in items newer than release 0.1.0 choose last, so that they change no older file.
 */
function withLetters(
  own: Map<string, Kind>,
  builtIn: Content,
  claims: Claims,
  faults: FaultList,
): Kind[] {
  const kinds = new Map(own);
  const all = mergeKinds(builtIn.kinds, [...own.values()], builtIn.edition);
  const named = new Set(claims.values());
  const items = all.filter(({ id, prototype }) => prototype.appearance.letter && !named.has(id));
  const isNewer = ({ id }: Kind): boolean => !own.has(id) && !RELEASED_ITEMS.includes(id);

  for (const group of [items.filter((kind) => !isNewer(kind)), items.filter(isNewer)]) {
    const displaced: Kind[] = [];
    for (const kind of group) {
      const { letter = "" } = kind.prototype.appearance;
      if (claims.has(letter)) displaced.push(kind);
      else claims.set(letter, kind.id);
    }
    for (const kind of displaced) {
      const { id: name, definition, variant } = kind;
      const letter = Array.from(name + LETTERS).find((some) => some !== "-" && !claims.has(some));
      if (letter) claims.set(letter, name);
      else if (!isNewer(kind)) {
        faults.add(
          ["kinds", name],
          `the world has more than the limit of ${LETTERS.length} kinds of item to pick up`,
        );
        break;
      }
      // A newer item for which no letter is left cannot be picked up in this world.
      const appearance = { ...variant.appearance, letter };
      kinds.set(name, definition.make(builtIn.rules, { ...variant, appearance }));
    }
  }
  return [...kinds.values()];
}

/**
 * Checks a kind's `drops`. This comes last, because a kind may drop an item that is defined below
 * it.
 */
function withValidDrops(
  kind: Kind,
  own: Map<string, Kind>,
  builtIn: Content,
  faults: FaultList,
): Kind {
  const { drops } = kind.variant;
  const isCarried = (name: string): boolean =>
    (own.get(name) ?? builtIn.findKind(name))?.prototype.appearance.letter !== undefined;
  const wrong = drops?.find((name) => !isCarried(name));
  if (wrong === undefined) return kind;
  const items = [...builtIn.kinds.map(({ id }) => id), ...own.keys()].filter(isCarried);
  const isKnown = own.has(wrong) || builtIn.findKind(wrong) !== undefined;
  const fault = isKnown
    ? `${wrong} cannot be carried, and so not dropped`
    : unknown("item", wrong, items);
  faults.add(["kinds", kind.id, "drops"], fault);
  return kind.definition.make(builtIn.rules, { ...kind.variant, drops: drops?.filter(isCarried) });
}
