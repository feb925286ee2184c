import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { jsonLine } from "../../playthrough/game-file/format";
import { readScores, type ScoreLine, type ScoreTable } from "../../playthrough/scores/scores";
import { LIMITS } from "../../support/limits";
import { hasFolder, scoresFile } from "../files/folders";
import { replaceFile } from "../files/replace-file";
import { decode, readRegularFile, writeRegularFile } from "../files/text-file";

const bytesOf = (path: string): Buffer =>
  existsSync(path) ? readRegularFile(path, LIMITS.gameFileBytes) : Buffer.alloc(0);

export function loadScores(): ScoreTable {
  return readScores(hasFolder("data") ? decode(bytesOf(scoresFile())) : "");
}

/** One append a line, so that games which end at the same moment cannot overwrite each other. */
export function appendScore(score: ScoreLine): void {
  const path = scoresFile();
  mkdirSync(dirname(path), { recursive: true });
  const bytes = bytesOf(path);
  const text = decode(bytes);
  const line = (text === "" || text.endsWith("\n") ? "" : "\n") + jsonLine(score);
  // A file that an editor saved as UTF-16 would not give the line back.
  const readsBack = decode(Buffer.concat([bytes, Buffer.from(line)])).endsWith(line);
  if (readsBack || replaceFile(path, bytes, Buffer.from(text))) writeRegularFile(path, line, "a");
  else appendScore(score);
}
