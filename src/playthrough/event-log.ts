import type { GameEvent } from "../game/events";

const TURNS_KEPT = 200;

export interface LoggedTurn {
  /** Events from before the first turn have the number 0. */
  readonly turn: number;
  /** The turn's number as a player counts it, without the picks of a quest. */
  readonly shownAs: number;
  readonly events: readonly GameEvent[];
}

/** Keeps the events of the latest turns, leaving out turns in which actors only moved. */
export class EventLog {
  private readonly kept: LoggedTurn[] = [];

  get turns(): readonly LoggedTurn[] {
    return this.kept;
  }

  /** Adds a turn. Any entry for the same turn or a later one was undone, so it is dropped. */
  note(turn: number, events: readonly GameEvent[], shownAs = turn): void {
    this.forgetAfter(turn - 1);
    if (events.some(({ type }) => type !== "moved")) this.kept.push({ turn, shownAs, events });
    if (this.kept.length > TURNS_KEPT) this.kept.shift();
  }

  forgetAfter(turn: number): void {
    while ((this.kept.at(-1)?.turn ?? -Infinity) > turn) this.kept.pop();
  }
}
