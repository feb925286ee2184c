import { FORMAT, jsonLine, type Header } from "../../playthrough/game-file/format";
import { openRecording, realign } from "../../playthrough/game-file/open-recording";
import { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { scoreOf } from "../../playthrough/scores";
import { driftText } from "../../ui/wording/summary";
import { InputError } from "../../support/input-error";
import { causeOf, codeOf, ifPossible } from "../files/system-errors";
import type { WorldChoice } from "../files/world-choice";
import { VERSION } from "../version";
import { readGameFile } from "./game-file-reader";
import { GameFileWriter } from "./game-file-writer";
import { autosavePath, remember } from "./library";
import { appendScore, loadScores } from "./score-file";

export interface Saving {
  /** Whether the game belongs in the data folder, or at least a link to it. */
  readonly autosaves: boolean;
  readonly keepsScore: boolean;
  readonly record?: string | undefined;
  readonly notices: string[];
}

/** These mean that `--record` was given a wrong path, and not that the disk is unwilling. */
const WRONG_PATH = ["EEXIST", "ENOENT", "ENOTDIR", "EISDIR", "ENAMETOOLONG"];

export const freshSeed = (): string => Math.random().toString(36).slice(2, 8).padEnd(6, "0");

/** A game, with the file and the score that follow it. */
export class SavedGame {
  private isScored = false;

  private constructor(
    readonly game: RecordedPlaythrough,
    readonly writer: GameFileWriter | undefined,
    private readonly saving: Saving,
  ) {
    if (!writer) return;
    game.clock = Date.now;
    game.journal = (line) => {
      writer.append(line);
      this.keepScore();
    };
  }

  static start(world: WorldChoice, seed: string, saving: Saving, daily?: boolean): SavedGame {
    const { autosaves, record, notices } = saving;
    const { source, plan } = world.forSeed(seed);
    const id = `${new Date().toISOString().replace(/[:.]/g, "-")}-${freshSeed()}`;
    const header: Header = {
      game: "mario-cli",
      format: FORMAT,
      version: VERSION,
      id,
      seed,
      map: world.name,
      daily,
      world: source,
    };
    const path = record ?? (autosaves ? autosavePath(id) : undefined);
    const writer = path === undefined ? undefined : new GameFileWriter(path, notices);

    // An autosave begins with the first turn, so that a mere look at the game leaves nothing behind.
    writer?.queue(jsonLine(header));
    if (writer && record !== undefined) {
      createRecord(writer);
      if (autosaves) remember(id, record);
    }
    return new SavedGame(new RecordedPlaythrough(header, plan), writer, saving);
  }

  static resume(path: string, saving: Saving): SavedGame {
    const writer = new GameFileWriter(path, saving.notices);
    // Where no lock can be written, no turn is either, and the player is told of that.
    ifPossible(() => writer.claim());
    try {
      return readGameFile(path, (file) => {
        const { game, driftsAt } = openRecording(file.recording, VERSION);
        writer.continueFrom(file);
        if (file.endsMidLine) writer.queue("\n");
        const saved = new SavedGame(game, writer, saving);
        saved.isScored = game.isOver && loadScores().scores.some(({ id }) => id === game.header.id);
        if (driftsAt !== undefined) {
          saving.notices.push(driftText(driftsAt));
          realign(game, file.recording);
        }
        return saved;
      });
    } catch (error) {
      writer.close();
      throw error;
    }
  }

  close(): void {
    this.game.saveSnapshot();
    this.writer?.close();
  }

  private keepScore(): void {
    const { game, saving } = this;
    if (!saving.keepsScore || game.isOver === this.isScored) return;
    try {
      appendScore(scoreOf(game, new Date().toISOString()));
    } catch (error) {
      const notice = `The score cannot be saved: ${causeOf(error)}.`;
      if (!this.writer?.isFailing) saving.notices.push(notice);
    }
    this.isScored = game.isOver;
  }
}

function createRecord(writer: GameFileWriter): void {
  try {
    writer.create();
  } catch (error) {
    if (WRONG_PATH.includes(codeOf(error) ?? "")) {
      const message =
        codeOf(error) === "EEXIST"
          ? "already exists; resume it, or record to a new file"
          : `cannot be written: ${causeOf(error)}`;
      throw new InputError({ message }, writer.path);
    }
  }
  writer.append("");
}
