import { existsSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { openRecording } from "../../playthrough/game-file/open-recording";
import { DamagedFileError, Recording } from "../../playthrough/game-file/recording";
import { shellPath } from "../../ui/wording/shell";
import { inFile, InputError } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { splitLines } from "../../support/user-text";
import { attempt } from "../files/system-errors";
import { decode, lineOfNonText, readBytes } from "../files/text-file";
import { VERSION } from "../../support/version";
import type { FileState } from "./game-file-writer";

export interface GameFile extends FileState {
  readonly recording: Recording;
}

/** Reads a game file and hands it to `use`. Damage is refused, with the way to recover from it. */
export function readGameFile<T>(path: string, use: (file: GameFile) => T): T {
  const bytes = readBytes(path, LIMITS.gameFileBytes);
  return inFile(path, () => {
    try {
      return use(parse(bytes));
    } catch (error) {
      if (!(error instanceof DamagedFileError)) throw error;
      const { turn } = goodPart(bytes, error.line);
      const offer = `To go on from turn ${turn} in a copy, run: mario-cli resume --recover ${shellPath(path)}`;
      throw new InputError({
        ...error.fault,
        message: `${error.fault.message}. The file is unchanged. ${offer}`,
      });
    }
  });
}

/** The file itself if it is sound; else a new copy of all before its first damage. */
export function recover(path: string): string {
  const bytes = readBytes(path, LIMITS.gameFileBytes);
  try {
    inFile(path, () => openRecording(parse(bytes).recording, VERSION));
    return path;
  } catch (error) {
    if (!(error instanceof DamagedFileError)) throw error;
    const stem = path.slice(0, path.length - extname(path).length);
    let copy = `${stem}.recovered.jsonl`;
    for (let number = 2; existsSync(copy); number++) copy = `${stem}.recovered-${number}.jsonl`;
    attempt("written", copy, () =>
      writeFileSync(copy, goodPart(bytes, error.line).text, { flag: "wx" }),
    );
    return copy;
  }
}

function parse(bytes: Buffer): GameFile {
  const text = decode(bytes);
  const recording = new Recording(text);
  const wholeLines = text.slice(0, text.length - recording.tornLength);
  const badLine = lineOfNonText(wholeLines, bytes);
  if (badLine !== undefined) throw new InputError({ line: badLine, message: "this is not text" });
  return { recording, bytes, wholeLines };
}

/** One damage can hide an earlier one, which shows only once the turns before it are played. */
function goodPart(bytes: Buffer, damagedLine: number): { text: string; turn: number } {
  const text = `${splitLines(decode(bytes), damagedLine - 1).join("\n")}\n`;
  try {
    return { text, turn: openRecording(new Recording(text), VERSION).game.view().turn };
  } catch (error) {
    if (!(error instanceof DamagedFileError)) throw error;
    return goodPart(bytes, error.line);
  }
}
