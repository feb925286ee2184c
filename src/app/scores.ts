import { jsonLine } from "../playthrough/game-file/format";
import type { RecordedPlaythrough } from "../playthrough/game-file/recorded-playthrough";
import {
  isSameEnd,
  readScores,
  scoreOf,
  withdrawalOf,
  type Score,
  type ScoreTable,
} from "../playthrough/scores/scores";
import type { Storage } from "./storage";

export const loadScores = (storage: Storage): ScoreTable => readScores(storage.read("scores"));

/** Adds a game's score when it ends, and withdraws it when that end is undone. */
export class Scorekeeper {
  /** The score that is stored for this game, if it has one. */
  private stored: Score | undefined;

  constructor(
    private readonly game: RecordedPlaythrough,
    private readonly storage: Storage,
  ) {
    const end = this.score();
    this.stored = end && loadScores(storage).scores.find((score) => isSameEnd(score, end));
    this.noteEarlierFeats();
  }

  get isBehind(): boolean {
    return this.game.isOver !== (this.stored !== undefined);
  }

  catchUp(): void {
    const undone = this.stored;
    this.stored = this.score();
    this.noteEarlierFeats();
    const line = this.stored ?? (undone && withdrawalOf(undone));
    if (line) this.storage.append("scores", jsonLine(line));
  }

  /** Lets the ending tell which of its feats are new. */
  private noteEarlierFeats(): void {
    const { stored, game, storage } = this;
    if (!stored?.feats?.length) return;
    const earlier = loadScores(storage).scores.filter(({ date }) => date < stored.date);
    game.earlierFeats = earlier.flatMap(({ feats }) => feats ?? []);
  }

  private score(): Score | undefined {
    return scoreOf(this.game, new Date().toISOString());
  }
}
