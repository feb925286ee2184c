import type { Replay } from "../../../playthrough/game-file/replay";
import { summaryText } from "./summary";

export function driftText(turn: number): string {
  return `From turn ${turn} on, today's rules play this game differently than it was recorded.`;
}

/**
 * Gives the notes for this point of a replay: a warning if the rules differ, and the summary at the
 * end.
 */
export function replayNotes({ game, recording, driftsAt }: Replay): string[] {
  return [
    ...(driftsAt === undefined
      ? []
      : [`${driftText(driftsAt)} The replay goes on from the next snapshot, if there is one.`]),
    ...(game.isOver ? summaryText(game.view(), recording) : []),
  ];
}
