import * as v from "valibot";
import { LIMITS } from "../../support/limits";
import { WORLD_SYNTAXES } from "../../worlds/world-file";
import { Count, Snapshot } from "../snapshot/schema";

export const FORMAT = 1;

const Text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));
const Turn = v.pipe(Count, v.minValue(1));
const Sum = v.pipe(v.string(), v.regex(/^[\da-f]{8}$/));

/** The part of a header that every format shares. */
export const Signature = v.looseObject({ game: v.literal("mario-cli"), format: Turn });

export const Header = v.object({
  game: v.literal("mario-cli"),
  format: v.literal(FORMAT),
  version: Text(LIMITS.nameLength),
  /** Tells this game from others of the same seed, in the scores. */
  id: Text(LIMITS.nameLength),
  seed: v.string(),
  /** What `--map` was given. */
  map: Text(LIMITS.lineBytes),
  /** The rules that the game is played by. The first release had only classic, and wrote none. */
  edition: v.optional(Text(LIMITS.nameLength)),
  daily: v.optional(v.boolean()),
  world: v.variant("syntax", [
    v.object({ syntax: v.picklist(WORLD_SYNTAXES), text: Text(LIMITS.fileBytes) }),
    v.object({
      syntax: v.literal("run"),
      text: Text(LIMITS.fileBytes),
      hero: v.optional(Text(LIMITS.nameLength)),
      rank: v.optional(Turn),
    }),
  ]),
});

/** Any entry may end in these. The first release wrote only `outcome`. */
export const CommonFields = v.object({
  /** All that the player has had so far. */
  hints: v.optional(Count),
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
  /** The game is back at the menu of this turn. */
  v.object({ type: v.literal("undo"), turn: Turn, ...CommonFields.entries }),
  /** The state after so many turns. */
  v.object({
    type: v.literal("snapshot"),
    after: Count,
    sum: Sum,
    // Checked but not copied: the sum is of the state as it was written.
    state: v.custom<Snapshot>((state) => v.is(Snapshot, state)),
    /** The last of the hints was for this menu. */
    hinted: v.optional(v.boolean()),
    ...CommonFields.entries,
  }),
]);

export type Header = v.InferOutput<typeof Header>;
export type CommonFields = v.InferOutput<typeof CommonFields>;
export type Entry = v.InferOutput<typeof Entry>;

/** JSON in ASCII alone: no control code can reach a terminal, and no cut can split a character. */
export function jsonLine(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[\u007f-\uffff]/g, escape)}\n`;
}

/** Nothing for a line that is not JSON. */
export function parseJsonLine(line: string): unknown {
  try {
    // Trimming takes a byte-order mark too, which JSON does not count as space.
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}
