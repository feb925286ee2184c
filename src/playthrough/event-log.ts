import type { GameEvent } from "../game/events";

const TURNS_KEPT = 200;

export interface LoggedTurn {
  /** 0 for what is told before the first turn. */
  readonly turn: number;
  readonly events: readonly GameEvent[];
}

/** The latest turns in which more happened than a step. */
export class EventLog {
  private readonly kept: LoggedTurn[] = [];

  get turns(): readonly LoggedTurn[] {
    return this.kept;
  }

  /** Whatever was noted for this turn or a later one has been undone. */
  note(turn: number, events: readonly GameEvent[]): void {
    this.forgetAfter(turn - 1);
    if (events.some(({ type }) => type !== "moved")) this.kept.push({ turn, events });
    if (this.kept.length > TURNS_KEPT) this.kept.shift();
  }

  forgetAfter(turn: number): void {
    while ((this.kept.at(-1)?.turn ?? -Infinity) > turn) this.kept.pop();
  }
}
