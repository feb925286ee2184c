import { heartsLostIn } from "../../../playthrough/game-file/past-turns";
import type { Recording } from "../../../playthrough/game-file/recording";
import { playAsRecorded, type Replay } from "../../../playthrough/game-file/replay";
import { uiOf } from "../../editions/ui-of";
import { capitalised, count } from "../names";
import { setupOf } from "./saves";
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
export function replayNotes({ game, recording, driftsAt }: Replay, hasShell = true): string[] {
  return [
    ...(driftsAt === undefined
      ? []
      : [`${driftText(driftsAt)} The replay goes on from the next snapshot, if there is one.`]),
    ...(game.isOver ? summaryText(game.view(), recording, undefined, hasShell) : []),
  ];
}

export const SCRIPT_PRACTICE = "This is practice from a script, so it is neither saved nor scored.";

/** Says how a verified game stands. The outcome comes from playing it, and not from the file's claim. */
export function resultText(recording: Recording): string {
  const { game } = playAsRecorded(recording, recording.plan);
  const { outcome, turn, par } = game.view();
  const { hero, rank = 1, level } = setupOf(recording.header);
  const heartsLost = uiOf(game.content).wording.tellsHeartsLost
    ? heartsLostIn(recording)
    : undefined;
  const facts = [
    game.isOver
      ? `${capitalised(outcome)} in ${count(turn, "turn")}`
      : `Still playing after ${count(turn - 1, "turn")}`,
    par !== undefined && `par ${par}`,
    heartsLost !== undefined && (heartsLost > 0 ? `${count(heartsLost, "heart")} lost` : "unhurt"),
    hero !== undefined && `${capitalised(hero)} at rank ${rank}`,
    level !== undefined && `begun at level ${level}`,
    count(recording.undos, "undo"),
    count(recording.hints, "hint"),
  ];
  return `${facts.filter(Boolean).join(", ")}.`;
}
