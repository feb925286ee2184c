import { statSync } from "node:fs";
import * as v from "valibot";
import { CommonFields, Header, parseJsonLine } from "../../playthrough/game-file/format";
import { Count } from "../../playthrough/snapshot/schema";
import { LIMITS } from "../../support/limits";
import { splitLines } from "../../support/user-text";
import { readEnds } from "../files/text-file";

/** What the two ends of a game file tell, so that many files can be compared without reading them. */
export interface Glance {
  readonly outcome: CommonFields["outcome"];
  /** The turn that is next, or that ended the game. */
  readonly turn: number;
  /** In milliseconds since 1970. */
  readonly playedAt: number;
}

const LastLine = v.object({
  ...CommonFields.entries,
  type: v.optional(v.string()),
  turn: v.optional(Count),
  after: v.optional(Count),
});

/** Enough for a header up to its id, and for most last lines. */
const END = 16 * 1024;
/** The byte-order mark of UTF-16, without which the tail could not be decoded. */
const MARK = 2;
/** An id begins with the time at which its game did. */
const START_TIME = /"id": ?"(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3}Z)/;

/** Lines of the first release have no time, so such a game counts as played when it began. */
export function glanceAt(path: string, size: number): Glance {
  const { outcome, time, type, turn = 0, after = turn } = lastEntry(path, size) ?? {};
  const isNext = outcome === undefined && type !== "undo";
  return { outcome, turn: after + Number(isNext), playedAt: time ?? startTime(path) };
}

/** It holds the world's whole text, and so may be long. */
export function headerOf(path: string): Header | undefined {
  const { size } = statSync(path);
  for (let length = 4 * END; ; length *= 4) {
    const [line = "", next] = splitLines(readEnds(path, length, 0).trimStart(), 2);
    if (next === undefined && length < Math.min(size, LIMITS.gameFileBytes)) continue;
    const { success, output } = v.safeParse(Header, parseJsonLine(line));
    return success ? output : undefined;
  }
}

/** The line is read whole, since a JSON tool may have moved its keys. A torn one does not count. */
function lastEntry(path: string, size: number): v.InferOutput<typeof LastLine> | undefined {
  for (let length = END; ; length *= 4) {
    const lines = splitLines(readEnds(path, MARK, length)).filter((line) => line.trim() !== "");
    for (const line of lines.slice(-2).reverse()) {
      const entry = parseJsonLine(line);
      if (v.is(LastLine, entry)) return entry;
    }
    if (lines.length > 2 || length >= Math.min(size, LIMITS.gameFileBytes)) return undefined;
  }
}

function startTime(path: string): number {
  const [, hour = "", minute = "", second = "", rest = ""] =
    START_TIME.exec(readEnds(path, END, 0)) ?? [];
  return Date.parse(`${hour}:${minute}:${second}.${rest}`) || 0;
}
