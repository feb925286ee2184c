import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { jsonLine } from "../../playthrough/game-file/format";
import { readScores, type ScoreLine, type ScoreTable } from "../../playthrough/scores";

import { LIMITS } from "../../support/limits";
import { scoresFile } from "../files/folders";
import { decode, readBytes, peek } from "../files/text-file";

export function loadScores(): ScoreTable {
  const path = scoresFile();
  const text = existsSync(path) ? decode(readBytes(path, LIMITS.gameFileBytes)) : "";
  return readScores(text);
}

/** One append a line, so that games which end at the same moment cannot overwrite each other. */
export function appendScore(line: ScoreLine): void {
  const path = scoresFile();
  mkdirSync(dirname(path), { recursive: true });
  const endsMidLine = existsSync(path) && /[^\n]/.test(peek(path, "last", 1));
  appendFileSync(path, (endsMidLine ? "\n" : "") + jsonLine(line));
}
