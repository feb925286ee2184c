import type { UndoablePlaythrough } from "../../../playthrough/undoable-playthrough";
import type { FoldEvents } from "./formatter";
import { narrate } from "./messages";

/** Lists the latest messages, oldest first, each with its turn. */
export function historyText(
  { log, content }: UndoablePlaythrough,
  most = Infinity,
  fold?: FoldEvents,
): string[] {
  const lines = log.turns.flatMap(({ shownAs, events }) =>
    narrate(events, content, fold).map((message) => `Turn ${Math.max(shownAs, 1)}: ${message}`),
  );
  return lines.length > 0 ? lines.slice(-most) : ["Nothing has happened yet."];
}
