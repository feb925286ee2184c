import * as v from "valibot";
import { CommonFields, Header, parseJsonLine } from "../../playthrough/game-file/format";
import { Count } from "../../playthrough/snapshot/schema";
import { LIMITS } from "../../support/limits";
import { splitLines } from "../../support/user-text";
import { tryStorage, type StoredGame } from "../storage";

/** What the two ends of a game file tell, so that many games can be listed without reading each whole. */
export interface GameSummary {
  readonly outcome: CommonFields["outcome"];
  /** The turn that is next, or that ended the game. */
  readonly turn: number;
  /** When the game was last played, in milliseconds since 1970. */
  readonly playedAt: number;
}

const LastLine = v.object({
  ...CommonFields.entries,
  type: v.optional(v.string()),
  turn: v.optional(Count),
  after: v.optional(Count),
});

/** This much text holds a header up to its id, and most last lines. */
const CHUNK = 16 * 1024;
/** A game's id begins with the time at which the game started. */
const START_TIME = /"id": ?"(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3}Z)/;

/** Returns undefined for a game that cannot be read. */
export function summaryOf(game: StoredGame): GameSummary | undefined {
  if (game.size === undefined) return undefined;
  return tryStorage(() => {
    const { outcome, time, type, picks = 0, turn = 0, after = turn } = lastEntry(game) ?? {};
    const isNext = outcome === undefined && type !== "undo";
    // The first release wrote no times, so its games count as played when they started.
    return { outcome, turn: after - picks + Number(isNext), playedAt: time ?? startTime(game) };
  });
}

/** A header holds the world's whole text, so more is read until its line ends. */
export function headerOf(game: StoredGame): Header | undefined {
  for (let length = 4 * CHUNK; ; length *= 4) {
    const [line = "", next] = splitLines(game.readStart(length).trimStart(), 2);
    if (next === undefined && !coversAll(length, game)) continue;
    const { success, output } = v.safeParse(Header, parseJsonLine(line));
    return success ? output : undefined;
  }
}

/** Finds the last complete line. It is parsed whole, since a JSON tool may have reordered its keys. */
function lastEntry(game: StoredGame): v.InferOutput<typeof LastLine> | undefined {
  for (let length = CHUNK; ; length *= 4) {
    const lines = splitLines(game.readEnd(length)).filter((line) => line.trim() !== "");
    for (const line of lines.slice(-2).reverse()) {
      const entry = parseJsonLine(line);
      if (v.is(LastLine, entry)) return entry;
    }
    if (lines.length > 2 || coversAll(length, game)) return undefined;
  }
}

const coversAll = (length: number, { size = 0 }: StoredGame): boolean =>
  length >= Math.min(size, LIMITS.gameFileBytes);

function startTime(game: StoredGame): number {
  const [, hour = "", minute = "", second = "", rest = ""] =
    START_TIME.exec(game.readStart(CHUNK)) ?? [];
  return Date.parse(`${hour}:${minute}:${second}.${rest}`) || 0;
}
