import * as v from "valibot";
import { fitsIn } from "../graphemes";
import { oneLine } from "../user-text";
import { isTable, type Table } from "./parse";

// These schemas read the values of TOML files. A message follows its key: `clock` + ` must be ...`.

export type Schema<T> = v.GenericSchema<unknown, T>;

export const A_STRING = v.string("must be a text in quotes");

/** Reads a text as one printable line. An empty text counts as missing. */
export const aText = (longest: number): Schema<string | undefined> =>
  v.pipe(
    A_STRING,
    v.transform(oneLine),
    v.check((text) => fitsIn(text, longest), `is longer than the limit of ${longest} characters`),
    v.transform((text) => text || undefined),
  );

/** Reads a name that the game defines, such as a kind, in any letter case. */
export const A_WORD: Schema<string> = v.pipe(A_STRING, v.trim(), v.toLowerCase());

export const oneOf = <const T extends readonly string[]>(words: T): Schema<T[number]> =>
  v.pipe(A_WORD, v.picklist(words, `must be one of ${words.join(", ")}`));

export const A_FLAG: Schema<boolean> = v.boolean("must be true or false, without quotes");

export const aTable = (example: string): Schema<Table> =>
  v.custom<Table>(isTable, `must be a table, such as ${example}`);

/** Reads a list. A single value counts as a list of one. */
export const aList = <T>(item: Schema<T>, longest: number): Schema<T[]> =>
  v.pipe(
    v.unknown(),
    v.transform((value): unknown[] => (Array.isArray(value) ? value : [value])),
    v.maxLength(longest, `holds more than the limit of ${longest} entries`),
    v.array(item),
  );

export function aNumber(words: string, holds: (value: number) => boolean): Schema<number> {
  return v.custom<number>(
    (value) => typeof value === "number" && holds(value),
    ({ input }) => `must be ${words}, not ${describe(input)}`,
  );
}

export const aWholeNumber = (least: number, most: number): Schema<number> =>
  aNumber(
    `a whole number from ${least} to the limit of ${most}`,
    (value) => Number.isInteger(value) && value >= least && value <= most,
  );

function describe(value: unknown): string {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  return typeof value === "string" ? "a text in quotes" : "a list, a table or a date";
}
