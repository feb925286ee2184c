import { openRecording } from "../../playthrough/game-file/open-recording";
import { DamagedFileError, Recording } from "../../playthrough/game-file/recording";
import { inFile, InputError } from "../../support/input-error";
import { splitLines } from "../../support/user-text";
import { VERSION } from "../../support/version";
import { shellPath } from "../../ui/wording/shell";
import type { GameText, Storage } from "../storage";

export interface ParsedGame {
  readonly recording: Recording;
  /** The file's text without its last line, if that was cut short. */
  readonly wholeLines: string;
}

/** Parses a game file for `use`. Damage that either finds is refused, with a way to recover. */
export function parseGame<T>(path: string, content: GameText, use: (game: ParsedGame) => T): T {
  return inFile(path, () => {
    try {
      return use(parse(content));
    } catch (error) {
      if (!(error instanceof DamagedFileError)) throw error;
      const { turn } = undamagedPart(content.text, error.line);
      const offer = `To go on from turn ${turn} in a copy, run: mario-cli resume --recover ${shellPath(path)}`;
      throw new InputError({
        ...error.fault,
        message: `${error.fault.message}. The file is unchanged. ${offer}`,
      });
    }
  });
}

/** Returns the path of a copy of everything before the first damage, or `path` if there is none. */
export function recoverGame(storage: Storage, path: string): string {
  const content = storage.readGame(path);
  try {
    inFile(path, () => openRecording(parse(content).recording, VERSION));
    return path;
  } catch (error) {
    if (!(error instanceof DamagedFileError)) throw error;
    return storage.saveRecovered(path, undamagedPart(content.text, error.line).text);
  }
}

function parse({ text, nonTextAt = Infinity }: GameText): ParsedGame {
  const recording = new Recording(text);
  const wholeLines = text.slice(0, text.length - recording.tornLength);
  if (nonTextAt >= wholeLines.length) return { recording, wholeLines };
  const line = splitLines(text.slice(0, nonTextAt)).length;
  throw new InputError({ line, message: "this is not text" });
}

/** A damaged line can hide an earlier one, which shows only when the turns before it are played. */
function undamagedPart(whole: string, damagedLine: number): { text: string; turn: number } {
  const text = `${splitLines(whole, damagedLine - 1).join("\n")}\n`;
  try {
    return { text, turn: openRecording(new Recording(text), VERSION).game.view().turn };
  } catch (error) {
    if (!(error instanceof DamagedFileError)) throw error;
    return undamagedPart(whole, error.line);
  }
}
