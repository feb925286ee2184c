import * as v from "valibot";
import { Closing, parseJsonLine } from "../../playthrough/game-file/format";
import { LIMITS } from "../../support/limits";
import { splitLines } from "../../support/user-text";
import { readEnds } from "../files/text-file";

/** What the two ends of a game file tell, so that many files can be compared without reading them. */
export interface Glance {
  readonly isFinished: boolean;
  /** In milliseconds since 1970. */
  readonly playedAt: number;
}

/** Enough for a header up to its id, and for most last lines. */
const END = 16 * 1024;
/** The byte-order mark of UTF-16, without which the tail could not be decoded. */
const MARK = 2;
/** An id begins with the time at which its game did. */
const START_TIME = /"id": ?"(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3}Z)/;

/** Lines of the first release have no time, so such a game counts as played when it began. */
export function glanceAt(path: string, size: number): Glance {
  const { outcome, time } = lastEntry(path, size) ?? {};
  return { isFinished: outcome !== undefined, playedAt: time ?? startTime(path) };
}

/** The line is read whole, since a JSON tool may have moved its keys. A torn one does not count. */
function lastEntry(path: string, size: number): Closing | undefined {
  for (let length = END; ; length *= 4) {
    const lines = splitLines(readEnds(path, MARK, length)).filter((line) => line.trim() !== "");
    for (const line of lines.slice(-2).reverse()) {
      const entry = parseJsonLine(line);
      if (v.is(Closing, entry)) return entry;
    }
    if (lines.length > 2 || length >= Math.min(size, LIMITS.gameFileBytes)) return undefined;
  }
}

function startTime(path: string): number {
  const [, hour = "", minute = "", second = "", rest = ""] =
    START_TIME.exec(readEnds(path, END, 0)) ?? [];
  return Date.parse(`${hour}:${minute}:${second}.${rest}`) || 0;
}
