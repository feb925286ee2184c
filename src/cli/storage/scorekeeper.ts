import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { isSameEnd, scoreOf, withdrawalOf, type Score } from "../../playthrough/scores/scores";
import { appendScore, loadScores } from "./score-file";

/** Adds a game's score when it ends, and withdraws it when that end is undone. */
export class Scorekeeper {
  private standing: Score | undefined;

  constructor(private readonly game: RecordedPlaythrough) {
    const end = this.score();
    this.standing = end && loadScores().scores.find((score) => isSameEnd(score, end));
  }

  get isBehind(): boolean {
    return this.game.isOver !== (this.standing !== undefined);
  }

  catchUp(): void {
    const undone = this.standing;
    this.standing = this.score();
    const line = this.standing ?? (undone && withdrawalOf(undone));
    if (line) appendScore(line);
  }

  private score(): Score | undefined {
    return scoreOf(this.game, new Date().toISOString());
  }
}
