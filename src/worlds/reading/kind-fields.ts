import * as v from "valibot";
import type { Tone } from "../../game/appearance";
import type { Kind, Variant } from "../../game/content/kind";
import { isSpeaker, isMoney } from "../../game/roles";
import { parseSprite } from "../../game/sprite-text";
import { Status } from "../../game/status";
import { widthOf } from "../../support/cells";
import { InputError } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import type { FaultList } from "../../support/toml/fault-list";
import type { Table } from "../../support/toml/parse";
import type { KeyPath } from "../../support/toml/positions";
import { A_FLAG, A_STRING, A_WORD, aList, aText } from "../../support/toml/schemas";
import { quote } from "../../support/user-text";
import { kebabCase, rangeOf } from "./numbers";

/** Each colour name maps to a tone, so that every theme can show a readable shade of it. */
const COLOURS: ReadonlyMap<string, Tone> = new Map([
  ["red", "enemy"],
  ["orange", "heat"],
  ["yellow", "treasure"],
  ["green", "foliage"],
  ["cyan", "pipe"],
  ["blue", "water"],
  ["purple", "magic"],
  ["magenta", "magic"],
  ["pink", "friend"],
  ["brown", "wood"],
  ["grey", "earth"],
  ["gray", "earth"],
  ["white", "stone"],
]);

const COLOUR = v.pipe(
  A_WORD,
  v.check((name) => COLOURS.has(name), `must be one of ${[...COLOURS.keys()].join(", ")}`),
  v.transform((name) => COLOURS.get(name)),
);

const GLYPH = v.pipe(
  A_STRING,
  v.normalize("NFC"),
  v.check(
    (glyph) => /^[\p{L}\p{N}\p{P}\p{S}]$/u.test(glyph) && widthOf(glyph) === 1,
    "must be one visible character, one column wide",
  ),
);

/** These are the keys that a `[kinds.NAME]` table may set, besides its model's numbers. */
const FIELDS = {
  like: A_WORD,
  name: aText(LIMITS.kindNameLength),
  about: aText(LIMITS.nameLength),
  glyph: GLYPH,
  colour: COLOUR,
  color: COLOUR,
  sprite: A_STRING,
  verb: aText(LIMITS.kindNameLength),
  lines: aList(aText(LIMITS.textLength), LIMITS.pile),
  flies: A_FLAG,
  drops: aList(A_WORD, LIMITS.pile),
  letter: v.pipe(A_WORD, v.regex(/^[a-z\d]$/, "must be one letter from a to z, or a digit")),
  price: rangeOf("price"),
};
type Field = keyof typeof FIELDS;

const isCarried = ({ prototype }: Kind): boolean => prototype.appearance.letter !== undefined;

export const canBeSold = (kind: Kind): boolean => isCarried(kind) && !isMoney(kind.prototype);

/** Some keys apply only to some models. Each such key has a test of the model here. */
const APPLIES: Partial<Record<Field, (model: Kind) => boolean>> = {
  verb: ({ prototype }) => prototype.appearance.verb !== undefined,
  // An enemy may be given lines in either edition, though only those of classic say them.
  lines: ({ prototype }) => isSpeaker(prototype) || prototype.hasCapability(Status.Hostile),
  flies: ({ prototype }) => prototype.hasCapability(Status.Hostile),
  drops: ({ prototype }) =>
    prototype.hasCapability(Status.Hostile) || prototype.hasCapability(Status.Remains),
  letter: isCarried,
  price: canBeSold,
};

/** Reads a `[kinds.NAME]` table. Whatever the table leaves out is taken from its model. */
export function readVariant(name: string, table: Table, model: Kind, faults: FaultList): Variant {
  const path = ["kinds", name];
  const numbers = new Map(Object.keys(model.numbers).map((key) => [kebabCase(key), key]));
  const fields = (Object.keys(FIELDS) as Field[]).filter((key) => APPLIES[key]?.(model) ?? true);
  const allowed = [...new Set([...fields, ...numbers.keys()])];
  const takes = allowed.filter((key) => key !== "like" && key !== "color").join(", ");
  for (const key of Object.keys(table).filter((some) => !allowed.includes(some))) {
    faults.add([...path, key], `${model.id} has no ${quote(key)}; a kind like it takes ${takes}`);
  }

  const own = Object.fromEntries(fields.map((key) => [key, table[key]]));
  const written = faults.fields(FIELDS, own, path);
  const changed: Record<string, number> = { ...model.variant.numbers };
  for (const [key, field] of numbers) {
    const value = key in FIELDS ? undefined : faults.read(rangeOf(key), table[key], [...path, key]);
    if (value !== undefined) changed[field] = value;
  }

  const { flies = model.variant.flies, drops = model.variant.drops } = written;
  const besides = differences(flies, drops);
  const likeness = [`like ${model.definition.id}`, ...besides].join("; ");
  const about =
    written.about ??
    (outdatesDescription(model, written.flies, written.drops) ? likeness : undefined);
  const { glyph, verb, letter, colour, color: tone = colour } = written;
  const lines = written.lines?.flatMap((line) => line ?? []);
  const title = written.name ?? (name === model.id ? undefined : name.replaceAll("-", " "));
  const given = Object.entries({ about, glyph, verb, letter, tone, lines });
  return {
    kind: name,
    numbers: changed,
    appearance: {
      ...model.variant.appearance,
      // A renamed kind loses its model's short name and pronoun: a kind like Bowser is not "he".
      ...(title && { name: title, shortName: undefined, pronoun: undefined, isPlain: false }),
      // The file's own colour replaces that of the model's family, even if it is red.
      ...(tone && { family: undefined }),
      ...Object.fromEntries(given.filter(([, value]) => value !== undefined)),
    },
    extraAbout: besides,
    sprite: readSprite(written.sprite, [...path, "sprite"], faults) ?? model.variant.sprite,
    flies,
    drops,
    price: written.price ?? model.variant.price,
  };
}

function readSprite(
  text: string | undefined,
  path: KeyPath,
  faults: FaultList,
): string[] | undefined {
  if (text === undefined) return undefined;
  try {
    return parseSprite(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message, line, column = 1 } = error.fault;
    faults.add({ path, cell: line ? { row: line - 1, offset: column - 1 } : undefined }, message);
    return undefined;
  }
}

/** Whether the model's description, such as "flies over walls", may be untrue of the new kind. */
function outdatesDescription(model: Kind, flies?: boolean, drops?: readonly string[]): boolean {
  const losesWings = flies === false && model.prototype.hasCapability(Status.Flying);
  const losesDrops = drops !== undefined && model.drops.length > 0;
  const isChanged = flies !== undefined || drops !== undefined;
  return losesWings || losesDrops || (isChanged && model.variant.appearance?.about !== undefined);
}

function differences(flies?: boolean, drops?: readonly string[]): string[] {
  return [
    ...(flies === undefined ? [] : [flies ? "flies" : "cannot fly"]),
    ...(drops ? [`drops ${[...new Set(drops)].join(", ") || "nothing"}`] : []),
  ];
}
