import { statSync } from "node:fs";
import { parseGame } from "../../app/saves/read-game";
import type { GameText } from "../../app/storage";
import { jsonLine } from "../../playthrough/game-file/format";
import { newHeader } from "../../playthrough/game-file/new-header";
import { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { Recording } from "../../playthrough/game-file/recording";
import { looksLikeScript } from "../../playthrough/script/parse-script";
import { finishScript } from "../../playthrough/script/run-script";
import { checkIsText, checkSize } from "../../support/check-file";
import { describeFault, inFile } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { cleanText, printable } from "../../support/user-text";
import { scriptFailureText } from "../../ui/wording/choices/refusals";
import { lastTurn } from "../../ui/wording/events/messages";
import { readScript, type ScriptFile } from "../files/script-file";
import { ifPossible } from "../files/system-errors";
import { readEnds } from "../files/text-file";
import type { DiskStorage } from "../storage/disk-storage";

// `replay`, `review` and `resume` take a script in place of a game file. It is played into the text
// of a game file that is kept in memory, and so the rest of each command need not know.

/** Enough of a file's start to see the brace with which a game file begins. */
const START_BYTES = 64;

export interface OpenedFile {
  readonly recording: Recording;
  readonly script?: ScriptFile;
  /** These say where a script ended early, if it did. */
  readonly notices: readonly string[];
}

/** Reads a game file or a script for `use`, which may refuse it as damaged. */
export function readGameOrScript<T>(
  path: string,
  storage: DiskStorage,
  use: (opened: OpenedFile) => T,
): T {
  const content = storage.readGame(path);
  const script = recordIfScript(path, content);
  if (script) return inFile(path, () => use(script));
  return parseGame(path, content, ({ recording }) => use({ recording, notices: [] }));
}

/** Returns undefined for any other file, and for a pipe, which cannot be read a second time. */
export function peekAtScript(path: string, storage: DiskStorage): OpenedFile | undefined {
  const start = ifPossible(() => (statSync(path).isFile() ? readEnds(path, START_BYTES, 0) : "{"));
  const mayBeScript = start?.trimStart().startsWith("{") === false;
  return mayBeScript ? recordIfScript(path, storage.readGame(path)) : undefined;
}

function recordIfScript(path: string, { text, nonTextAt }: GameText): OpenedFile | undefined {
  if (!looksLikeScript(text)) return undefined;
  inFile(path, () => checkSize("the file", text, LIMITS.fileBytes));
  checkIsText(text, nonTextAt, path);
  return record(readScript(path, cleanText(text)));
}

/** Expectations are passed over, so that a script which fails can be watched to its end. */
function record(file: ScriptFile): OpenedFile {
  const { path, script, map, plan } = file;
  const header = newHeader(file, { id: "script", seed: script.seed, map, practice: true });
  const game = new RecordedPlaythrough(header, plan);
  let text = jsonLine(header);
  game.journal = (line) => (text += line);
  const instructions = script.instructions.filter((instruction) => "choice" in instruction);
  const failure = finishScript({ instructions }, game, lastTurn);
  const fault = failure && { line: failure.line, message: scriptFailureText(failure, game) };
  const notices = fault ? [printable(`${describeFault(fault, path)} The script ends there.`)] : [];
  return { script: file, recording: new Recording(text), notices };
}
