import type { GameEvent } from "../game/events";
import type { PastGame } from "./game-file/past-turns";
import { RecordedPlaythrough } from "./game-file/recorded-playthrough";
import type { HistoryNode } from "./history";
import type { Playthrough } from "./playthrough";
import { Refusal } from "./refusal";

/**
 * A game that branches off from a point of another one. It is given no journal, so nothing that
 * happens in it reaches a file or a score.
 */
export class Practice extends RecordedPlaythrough {
  override readonly isPractice = true;

  constructor(
    { header, plan }: PastGame,
    readonly start: HistoryNode,
  ) {
    super(header, plan, start);
    this.replayTo(start);
  }

  /** The turns that have been played since the practice began. */
  get turnsTried(): number {
    return this.stepsPlayed - this.start.stepsPlayed;
  }

  /** An undo goes back no further than the start of the practice. */
  override undo(turns = 1): void {
    if (this.turnsTried <= 0) throw new Refusal({ why: "practice-begins-here" });
    super.undo(Math.min(turns, this.turnsTried));
  }
}

/** How an attempt to save a heart has ended, and on which turn. */
export interface Verdict {
  readonly result: "worked" | "hurt" | "lost" | "reset";
  readonly turn: number;
}

/** Practice with an aim: to stay unhurt, without the reset, to the end of a given turn. */
export class Attempt extends Practice {
  private reached: Verdict | undefined;

  constructor(
    past: PastGame,
    start: HistoryNode,
    readonly lastTurn: number,
  ) {
    super(past, start);
  }

  /** The first verdict stands while the player plays on, until its turn is undone. */
  get verdict(): Verdict | undefined {
    return this.reached && this.reached.turn <= this.turnsTaken ? this.reached : undefined;
  }

  override stepTo(child: HistoryNode): readonly GameEvent[] {
    const earlier = this.verdict;
    const events = super.stepTo(child);
    const result = resultOf(this, this.lastTurn);
    this.reached = earlier ?? (result && { result, turn: this.turnsTaken });
    return events;
  }

  /** An attempt ends with its level, because the player may never have seen the next one. */
  protected override get entersNextLevel(): boolean {
    return this.turnsTried <= 0;
  }
}

/** Judges the turn just played in a line that must last through `lastTurn`, if that settles it. */
export function resultOf(game: Playthrough, lastTurn: number): Verdict["result"] | undefined {
  if (game.lastAction === "reset") return "reset";
  if (game.wasWounded) return "hurt";
  if (game.isOver) return game.view().outcome === "won" ? "worked" : "lost";
  return game.turnsTaken >= lastTurn || game.hasEnteredLevel ? "worked" : undefined;
}
