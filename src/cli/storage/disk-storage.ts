import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import type { GameFile, GameText, LogName, Storage, StoredGame, TextName } from "../../app/storage";
import { inFile, InputError } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import {
  guideFile,
  hasFolder,
  indexFile,
  NO_HOME,
  scoresFile,
  settingsFile,
  tipsFile,
} from "../files/folders";
import { editFile } from "../files/edit-file";
import { replaceFile } from "../files/replace-file";
import { attempt, causeOf, codeOf, ifPossible, withPlainCause } from "../files/system-errors";
import {
  decode,
  indexOfNonText,
  readBytes,
  readRegularFile,
  textOf,
  writeRegularFile,
} from "../files/text-file";
import { DiskGameFile } from "./disk-game-file";
import { autosavePath, listGames } from "./games-folder";

const PATHS = {
  scores: scoresFile,
  guide: guideFile,
  tips: tipsFile,
  settings: settingsFile,
  index: indexFile,
};

/** These errors mean that `--record` was given a wrong path. Others, such as a full disk, may pass. */
const WRONG_PATH = ["EEXIST", "ENOENT", "ENOTDIR", "EISDIR", "ENAMETOOLONG"];

/** Keeps everything in files, in the user's data and config folders. */
export class DiskStorage implements Storage {
  /** `typedPath` is a game that the user named on the command line. Only that one may be a pipe. */
  constructor(private readonly typedPath?: string) {}

  get unavailable(): string | undefined {
    return hasFolder("data") ? undefined : NO_HOME;
  }

  pathOf(name: TextName): string {
    return PATHS[name]();
  }

  read(name: TextName): string {
    if (!hasFolder(name === "settings" ? "config" : "data")) return "";
    const path = this.pathOf(name);
    if (name !== "settings") return decode(bytesOrNothing(path, LIMITS.gameFileBytes));
    return textOf(bytesOrNothing(path, LIMITS.settingsBytes), path);
  }

  /** The lines go out in one append, so games that end at the same moment keep both scores. */
  append(name: LogName, lines: string): void {
    const path = this.pathOf(name);
    withPlainCause(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      for (;;) {
        const bytes = bytesOrNothing(path, LIMITS.gameFileBytes);
        const text = decode(bytes);
        const added = (text === "" || text.endsWith("\n") ? "" : "\n") + lines;
        // A file that an editor saved as UTF-16 would garble the lines, so it is converted first.
        const readsBack = decode(Buffer.concat([bytes, Buffer.from(added)])).endsWith(added);
        if (!readsBack && !replaceFile(path, bytes, Buffer.from(text))) continue;
        writeRegularFile(path, added, "a");
        return;
      }
    });
  }

  /** The file keeps the encoding in which it was saved. If it changes meanwhile, the edit is redone. */
  editSettings(edit: (text: string) => string): void {
    const path = settingsFile();
    inFile(path, () =>
      attempt("written", path, () => {
        if (!existsSync(path)) {
          mkdirSync(dirname(path), { recursive: true });
          writeRegularFile(path, "", "a");
        }
        editFile(path, LIMITS.settingsBytes, edit);
      }),
    );
  }

  writeIndex(text: string): void {
    const path = indexFile();
    withPlainCause(path, () => writeRegularFile(path, text));
  }

  listGames(newest?: number): StoredGame[] {
    return listGames(newest);
  }

  readGame(path: string): GameText {
    return gameTextOf(this.bytesOfGame(path));
  }

  newGame(id: string): GameFile {
    return new DiskGameFile(autosavePath(id));
  }

  newGameAt(path: string): GameFile {
    const file = new DiskGameFile(path);
    try {
      file.create();
    } catch (error) {
      if (codeOf(error) === "EEXIST")
        throw new InputError(
          { message: "already exists; resume it, or record to a new file" },
          path,
        );
      if (WRONG_PATH.includes(codeOf(error) ?? ""))
        throw new InputError({ message: `cannot be written: ${causeOf(error)}` }, path);
    }
    return file;
  }

  openGame(path: string): { file: GameFile; content: GameText } {
    const file = new DiskGameFile(path);
    // Where no lock can be written, no turn can be either, and the player is told of that instead.
    ifPossible(() => file.lock());
    try {
      file.bytesAtOpening = this.bytesOfGame(path);
      return { file, content: gameTextOf(file.bytesAtOpening) };
    } catch (error) {
      file.close();
      throw error;
    }
  }

  saveRecovered(originalPath: string, text: string): string {
    const stem = originalPath.slice(0, originalPath.length - extname(originalPath).length);
    let copy = `${stem}.recovered.jsonl`;
    for (let number = 2; existsSync(copy); number++) copy = `${stem}.recovered-${number}.jsonl`;
    attempt("written", copy, () => writeFileSync(copy, text, { flag: "wx" }));
    return copy;
  }

  private bytesOfGame(path: string): Buffer {
    return (path === this.typedPath ? readBytes : readRegularFile)(path, LIMITS.gameFileBytes);
  }
}

const bytesOrNothing = (path: string, limit: number): Buffer =>
  existsSync(path) ? readRegularFile(path, limit) : Buffer.alloc(0);

function gameTextOf(bytes: Buffer): GameText {
  const text = decode(bytes);
  return { text, nonTextAt: indexOfNonText(text, bytes) };
}
