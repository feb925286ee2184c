import { FORMAT, jsonLine, type Header } from "../../playthrough/game-file/format";
import { openRecording, recordDrift } from "../../playthrough/game-file/open-recording";
import { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { InputError } from "../../support/input-error";
import { driftText } from "../../ui/wording/records/replays";
import { hasFolder, NO_HOME } from "../files/folders";
import { causeOf, codeOf, ifPossible } from "../files/system-errors";
import type { WorldChoice } from "../files/world-choice";
import { VERSION } from "../../support/version";
import { readGameFile } from "./game-file-reader";
import { GameFileWriter } from "./game-file-writer";
import { autosavePath, freshId, remember } from "./games-folder";
import { Scorekeeper } from "./scorekeeper";

export interface Saving {
  /** Whether the game belongs in the data folder, or at least a link to it. */
  readonly autosaves: boolean;
  readonly keepsScore: boolean;
  readonly record?: string | undefined;
  readonly notices: string[];
}

/** These mean that `--record` was given a wrong path, and not that the disk is unwilling. */
const WRONG_PATH = ["EEXIST", "ENOENT", "ENOTDIR", "EISDIR", "ENAMETOOLONG"];

/** A game, with the file and the score that follow it. */
export class SavedGame {
  /** If set, turns wait for `flush`, which must come before they are shown. */
  isBatching = false;
  private readonly scorekeeper: Scorekeeper | undefined;
  private remembered: string | undefined;

  private constructor(
    readonly game: RecordedPlaythrough,
    readonly writer: GameFileWriter | undefined,
    private readonly saving: Saving,
  ) {
    if (!writer) return;
    if (saving.keepsScore) this.scorekeeper = new Scorekeeper(game);
    game.clock = Date.now;
    game.journal = (line) => {
      // A hint before the first turn is no reason to begin a file.
      if (writer.exists || game.turnsPlayed > 0 || game.undos > 0) writer.add(line);
      else writer.queue(line);
      if (!this.isBatching) this.flush();
      this.keepScore();
    };
  }

  static start(world: WorldChoice, seed: string, saving: Saving, daily?: boolean): SavedGame {
    const { autosaves, record, notices } = saving;
    const { source, plan } = world.forSeed(seed);
    const id = freshId();
    const header: Header = {
      game: "mario-cli",
      format: FORMAT,
      version: VERSION,
      id,
      seed,
      map: world.name,
      edition: plan.content.edition.name,
      daily,
      world: source,
    };
    const path = record ?? (autosaves && hasFolder("data") ? autosavePath(id) : undefined);
    if (autosaves && path === undefined) notices.push(`This game is not saved: ${NO_HOME}.`);
    const writer = path === undefined ? undefined : new GameFileWriter(path, notices);

    // An autosave begins with the first turn, so that a mere look at the game leaves nothing behind.
    writer?.queue(jsonLine(header));
    if (writer && record !== undefined) createRecord(writer);
    const saved = new SavedGame(new RecordedPlaythrough(header, plan), writer, saving);
    saved.flush();
    return saved;
  }

  static resume(path: string, saving: Saving): SavedGame {
    const writer = new GameFileWriter(path, saving.notices);
    // Where no lock can be written, no turn is either, and the player is told of that.
    ifPossible(() => writer.claim());
    try {
      return readGameFile(path, (file) => {
        const { game, driftsAt } = openRecording(file.recording, VERSION);
        writer.continueFrom(file);
        const saved = new SavedGame(game, writer, saving);
        if (driftsAt !== undefined) {
          saving.notices.push(driftText(driftsAt));
          recordDrift(game, file.recording);
        }
        return saved;
      });
    } catch (error) {
      writer.close();
      throw error;
    }
  }

  flush(): void {
    this.writer?.flush();
    if (this.remembered !== this.writer?.path) this.remember();
  }

  close(): void {
    const { game, writer } = this;
    if (!writer) return;
    writer.secure();
    // A rescued game ends in a fresh line, so that it is the one played last.
    game.isSnapshotDue ||= writer.wasRescued;
    if (writer.exists || game.turnsPlayed > 0) game.saveSnapshot();
    writer.close();
    this.remember();
  }

  private remember(): void {
    const { writer, saving } = this;
    if (!writer?.hasWritten || !(saving.autosaves || writer.wasRescued)) return;
    remember(writer.path);
    this.remembered = writer.path;
  }

  private keepScore(): void {
    if (!this.scorekeeper?.isBehind) return;
    this.flush();
    try {
      this.scorekeeper.catchUp();
    } catch (error) {
      const notice = `The score cannot be saved: ${causeOf(error)}.`;
      if (this.writer?.failure === undefined) this.saving.notices.push(notice);
    }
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
  writer.add("");
}
