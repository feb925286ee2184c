import type { EventLog } from "../../playthrough/event-log";
import { narrate } from "./messages";

/** The latest messages, oldest first, each with its turn. */
export function historyText(log: EventLog, most = Infinity): string[] {
  const lines = log.turns.flatMap(({ turn, events }) =>
    narrate(events).map((message) => `Turn ${Math.max(turn, 1)}: ${message}`),
  );
  return lines.length > 0 ? lines.slice(-most) : ["Nothing has happened yet."];
}
