import * as v from "valibot";
import { LIMITS } from "../../support/limits";
import {
  A_STRING,
  A_WORD,
  aList,
  aTable,
  aText,
  aWholeNumber,
  type Schema,
} from "../../support/toml/schemas";
import { unknown } from "../../support/user-text";

// The files of runs and of quests are both built from these schemas.

export const Name = v.pipe(aText(LIMITS.nameLength), v.string("must not be empty"));
export const Names = v.optional(aList(A_WORD, LIMITS.pile), []);
export const WholeNumber = aWholeNumber(0, LIMITS.runNumber);
export const AnyTable = v.optional(aTable("{ name = 1 }"), {});
export const Glyphs = v.pipe(
  A_STRING,
  v.regex(/^\S+$/u, "must be one or more glyphs, with no space"),
  v.check(
    (glyphs) => Array.from(glyphs).length <= LIMITS.glyphChoices,
    `is longer than the limit of ${LIMITS.glyphChoices} glyphs`,
  ),
);

/** The messages for an unknown or a missing key name the key themselves. */
export const table = <E extends v.ObjectEntries>(
  entries: E,
): v.StrictObjectSchema<E, v.ErrorMessage<v.StrictObjectIssue>> =>
  v.strictObject(entries, ({ expected, input }) => {
    if (expected === "Object") return "must be a table of keys and values";
    if (expected === "never") return unknown("key", String(input), Object.keys(entries));
    return `the key ${expected} is missing`;
  });

export const oneOrMore = <T>(item: Schema<T>, most: number): Schema<T[]> =>
  v.pipe(aList(item, most), v.minLength(1, "needs at least one entry"));

export const MapText = v.pipe(
  v.string("must be rows between two lines of '''"),
  v.normalize("NFC"),
);

/** These keys stand at the top of every run's file. */
export const HEAD = {
  edition: v.optional(A_WORD, "adventure"),
  name: v.optional(Name, "Unnamed run"),
  description: v.optional(
    v.pipe(
      aText(LIMITS.textLength),
      v.transform((text) => text ?? ""),
    ),
    "",
  ),
  rules: AnyTable,
  kinds: AnyTable,
  legend: AnyTable,
};
