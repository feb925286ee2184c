import * as v from "valibot";
import { LIMITS } from "../../support/limits";
import { splitLines } from "../../support/user-text";
import { WORLD_SYNTAXES } from "../../worlds/world-file";
import { Count, Snapshot } from "../snapshot/schema";

export const FORMAT = 1;

const Text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));
const Turn = v.pipe(Count, v.minValue(1));
const Sum = v.pipe(v.string(), v.regex(/^[\da-f]{8}$/));

/** Every format has these header fields, so a file of a newer format can be recognised. */
export const Signature = v.looseObject({ game: v.literal("mario-cli"), format: Turn });

export const Header = v.object({
  game: v.literal("mario-cli"),
  format: v.literal(FORMAT),
  version: Text(LIMITS.nameLength),
  /** The scores use this id to tell the game from others of the same seed. */
  id: Text(LIMITS.nameLength),
  seed: v.string(),
  /** The value that was given to `--map`. */
  map: Text(LIMITS.lineBytes),
  /** The rules that the game is played by. The first release had only classic, and wrote none. */
  edition: v.optional(Text(LIMITS.nameLength)),
  daily: v.optional(v.boolean()),
  /** A game that a script began is practice, and has no score. */
  practice: v.optional(v.boolean()),
  world: v.variant("syntax", [
    v.object({ syntax: v.picklist(WORLD_SYNTAXES), text: Text(LIMITS.fileBytes) }),
    v.object({
      syntax: v.literal("run"),
      text: Text(LIMITS.fileBytes),
      hero: v.optional(Text(LIMITS.nameLength)),
      rank: v.optional(Turn),
      level: v.optional(Turn),
    }),
  ]),
});

/** Any entry may have these fields. The first release wrote only `outcome`. */
export const CommonFields = v.object({
  /** How many hints the player has had so far. */
  hints: v.optional(Count),
  /** How many of a quest's steps so far were picks, which a player does not count as turns. */
  picks: v.optional(Count),
  /** When the line was written, in milliseconds since 1970. */
  time: v.optional(v.number()),
  outcome: v.optional(v.picklist(["won", "lost"])),
});

export const Entry = v.variant("type", [
  v.object({
    type: v.literal("turn"),
    turn: Turn,
    action: v.pipe(v.string(), v.regex(/^[a-z\d:-]{1,80}$/)),
    sum: Sum,
    ...CommonFields.entries,
  }),
  /** An undo entry says that the game is back at the menu of this turn. */
  v.object({ type: v.literal("undo"), turn: Turn, ...CommonFields.entries }),
  /** A snapshot entry holds the state after `after` turns. */
  v.object({
    type: v.literal("snapshot"),
    after: Count,
    sum: Sum,
    // The state is checked but not rebuilt, because its checksum depends on the order of its keys.
    state: v.custom<Snapshot>((state) => v.is(Snapshot, state)),
    /** Whether the player has had a hint at this menu. */
    hinted: v.optional(v.boolean()),
    ...CommonFields.entries,
  }),
]);

export type Header = v.InferOutput<typeof Header>;
export type CommonFields = v.InferOutput<typeof CommonFields>;
export type Entry = v.InferOutput<typeof Entry>;

/** Writes JSON in ASCII, so no control code reaches a terminal and no cut splits a character. */
export function jsonLine(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[\u007f-\uffff]/g, escape)}\n`;
}

/** Returns undefined for a line that is not JSON. */
export function parseJsonLine(line: string): unknown {
  try {
    // Trimming also removes a byte-order mark, which JSON does not count as white space.
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}

/** Reads the JSON lines that fit a schema, for a file in which a damaged line only costs that line. */
export function validLines<T>(schema: v.GenericSchema<unknown, T>, text = ""): T[] {
  return splitLines(text).flatMap((line) => {
    const { success, output } = v.safeParse(schema, parseJsonLine(line));
    return success ? [output] : [];
  });
}
