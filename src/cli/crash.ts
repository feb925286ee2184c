import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SavedGame } from "../app/saves/saved-game";
import { gameFileOf } from "../playthrough/game-file/game-file-of";
import { shellPath } from "../ui/wording/shell";
import { ifPossible } from "./files/system-errors";

/** Wraps an unexpected error. Its message tells how to reproduce the error from a game file. */
export class Crash extends Error {
  constructor(cause: unknown, { game, autosave }: SavedGame) {
    const path =
      autosave?.file.exists && autosave.failure === undefined
        ? autosave.path
        : ifPossible(() => writeCopy(game));
    const choice =
      game.unfinishedAction === undefined ? "" : `, then choose ${game.unfinishedAction}`;
    super(
      path ? `This game file reproduces it: mario-cli resume ${shellPath(path)}${choice}` : "",
      { cause },
    );
  }
}

/** Writes a game that was not being saved to a temporary file, for the bug report. */
function writeCopy(game: SavedGame["game"]): string {
  const path = join(tmpdir(), `mario-cli-crash-${process.pid}-${Date.now()}.jsonl`);
  writeFileSync(path, gameFileOf(game), { flag: "wx" });
  return path;
}
