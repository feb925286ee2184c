import { jsonLine } from "../../playthrough/game-file/format";
import { newHeader } from "../../playthrough/game-file/new-header";
import { openRecording, recordDrift } from "../../playthrough/game-file/open-recording";
import { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { Recording } from "../../playthrough/game-file/recording";
import { isScored } from "../../playthrough/scores/points";
import { VERSION } from "../../support/version";
import { driftText } from "../../ui/wording/records/replays";
import type { WorldChoice } from "../catalog";
import { freshId } from "../ids";
import { Scorekeeper } from "../scores";
import { seededWorld } from "../seeded-world";
import { causeOfFailure, type GameFile, type Storage } from "../storage";
import { Autosave } from "./autosave";
import { parseGame } from "./read-game";

export interface SaveOptions {
  readonly storage: Storage;
  /** Whether games join the list of saved games, as an autosave or as a link to their own file. */
  readonly autosaves: boolean;
  readonly keepsScore: boolean;
  /** A path that the player chose for a new game's file. */
  readonly record?: string | undefined;
  /** Messages for the player are added here. */
  readonly notices: string[];
}

/** A game whose file and score are kept up to date as it is played. */
export class SavedGame {
  /** When this is set, turns are written only by `flush`, which must be called before they are shown. */
  isBatching = false;
  private readonly scorekeeper: Scorekeeper | undefined;
  private listedAs: string | undefined;

  private constructor(
    readonly game: RecordedPlaythrough,
    readonly autosave: Autosave | undefined,
    private readonly saving: SaveOptions,
  ) {
    if (!autosave) return;
    if (saving.keepsScore && isScored(game.header))
      this.scorekeeper = new Scorekeeper(game, saving.storage);
    game.clock = Date.now;
    game.journal = (line) => {
      // A hint before the first turn is no reason to begin a file.
      if (autosave.file.exists || game.stepsPlayed > 0 || game.undos > 0) autosave.add(line);
      else autosave.file.queue(line);
      if (!this.isBatching) this.flush();
      this.keepScore();
    };
  }

  static start(
    world: WorldChoice,
    chosenSeed: string | undefined,
    saving: SaveOptions,
    daily?: boolean,
  ): SavedGame {
    const { storage, autosaves, record, notices } = saving;
    const { source, plan, seed } = seededWorld(world.forSeed, chosenSeed);
    const id = freshId();
    const header = newHeader({ source, plan }, { id, seed, map: world.name, daily });
    let file: GameFile | undefined;
    if (record !== undefined) file = storage.newGameAt(record);
    else if (autosaves && storage.unavailable === undefined) file = storage.newGame(id);
    else if (autosaves) notices.push(`This game is not saved: ${storage.unavailable ?? ""}.`);
    const autosave = file && new Autosave(file, notices);

    // An autosave begins with the first turn, so that merely looking at a game leaves nothing behind.
    if (record === undefined) file?.queue(jsonLine(header));
    else autosave?.add(jsonLine(header));
    const saved = new SavedGame(new RecordedPlaythrough(header, plan), autosave, saving);
    saved.flush();
    return saved;
  }

  static resume(path: string, saving: SaveOptions): SavedGame {
    const { file, content } = saving.storage.openGame(path);
    const autosave = new Autosave(file, saving.notices);
    try {
      return parseGame(path, content, ({ recording, wholeLines }) => {
        const { game, driftsAt } = openRecording(recording, VERSION);
        file.continueAfter(wholeLines);
        // An editor may have dropped the last line break.
        if (!/[\r\n]/.test(wholeLines.slice(-1))) file.queue("\n");
        const saved = new SavedGame(game, autosave, saving);
        if (driftsAt !== undefined) {
          saving.notices.push(driftText(driftsAt));
          recordDrift(game, recording);
        }
        return saved;
      });
    } catch (error) {
      autosave.close();
      throw error;
    }
  }

  /** Opens a recording that has no file, and so stays unsaved. */
  static unsaved(recording: Recording, saving: SaveOptions): SavedGame {
    return new SavedGame(openRecording(recording, VERSION).game, undefined, saving);
  }

  flush(): void {
    this.autosave?.flush();
    if (this.listedAs !== this.autosave?.path) this.addToList();
  }

  close(): void {
    const { game, autosave } = this;
    if (!autosave) return;
    autosave.verify();
    // A rescued game gets a line with the current time, so that it counts as the one played last.
    game.isSnapshotDue ||= autosave.wasRescued;
    if (autosave.file.exists || game.stepsPlayed > 0) game.saveSnapshot();
    autosave.close();
    this.addToList();
  }

  private addToList(): void {
    const { autosave, saving } = this;
    if (!autosave?.hasWritten || !(saving.autosaves || autosave.wasRescued)) return;
    autosave.file.addToList();
    this.listedAs = autosave.path;
  }

  private keepScore(): void {
    if (!this.scorekeeper?.isBehind) return;
    this.flush();
    try {
      this.scorekeeper.catchUp();
    } catch (error) {
      const notice = `The score cannot be saved: ${causeOfFailure(error)}.`;
      if (this.autosave?.failure === undefined) this.saving.notices.push(notice);
    }
  }
}
