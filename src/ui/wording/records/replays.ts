import type { Replay } from "../../../playthrough/game-file/replay";
import { summaryText } from "./summary";

export const PRACTICE_QUESTION =
  "This run is not finished, so playing from here marks it as assisted, in the scores and in the lines to share.";
export const MARKED_BY_PRACTICE =
  "This run is not finished, so the practice has marked it as assisted.";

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
