import { InputError } from "../../support/input-error";
import { snapshotAt } from "../history";
import { openSnapshot } from "../snapshot/snapshot";
import { View } from "../view";
import { RecordedPlaythrough } from "./recorded-playthrough";
import { DamagedFileError, type RecordedLine, type Recording } from "./recording";

export interface OpenedGame {
  readonly game: RecordedPlaythrough;
  /** The first turn that this program's rules play differently from the file, if there is one. */
  readonly driftsAt: number | undefined;
}

/**
 * Opens a game at its last turn. The file's last snapshot is trusted, so only the turns after it
 * depend on today's rules.
 */
export function openRecording(recording: Recording, version: string): OpenedGame {
  const { header, plan, history, turns, lines } = recording;
  const saved = history.latest((node) => node.hasFileSnapshot).stepsPlayed;
  let game: RecordedPlaythrough;
  let differing: RecordedLine | undefined;
  try {
    game = new RecordedPlaythrough(header, plan, history);
    game.replayTo(history, () => {
      const turn = turns[game.stepsPlayed - 1];
      if (!differing && game.stepsPlayed > saved && game.sum() !== turn?.sum) differing = turn;
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const snapshot = lines.findLast(({ type, after }) => type === "snapshot" && after === saved);
    throw new DamagedFileError(snapshot?.line ?? 1, error.fault.message);
  }
  // If the game could not be brought to the file's end, the undone turns do not follow from it.
  if (game.history === history) game.undone = recording.undone;
  game.undos = recording.undos;
  game.hints = recording.hints;
  game.isHinted = recording.isHinted;
  game.isSnapshotDue = saved < turns.length;

  // A turn that could not be played at all also counts as differing.
  differing ??= turns[game.stepsPlayed];
  if (differing && header.version === version) {
    throw new DamagedFileError(
      differing.line,
      `turn ${differing.after} does not match its checksum`,
    );
  }
  return { game, driftsAt: differing?.after };
}

/**
 * Gives the view at a file's end. If the file ends in a snapshot, no turn is played: `openRecording`
 * plays those before it only for their messages.
 */
export function lastView(recording: Recording, version: string): View {
  const { header, plan, history } = recording;
  const snapshot = history.hasFileSnapshot && snapshotAt(history);
  try {
    if (snapshot) return new View(openSnapshot(snapshot, plan, header.seed));
  } catch (error) {
    // Opening the game in full finds the line to blame.
    if (!(error instanceof InputError)) throw error;
  }
  return openRecording(recording, version).game.view();
}

/** When today's rules played a file differently, this makes the file end where the game now stands. */
export function recordDrift(game: RecordedPlaythrough, { turns }: Recording): void {
  if (game.stepsPlayed < turns.length) game.saveUndo();
  game.saveSnapshot();
}
