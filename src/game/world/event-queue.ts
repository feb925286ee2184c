import type { GameEvent } from "../events";

/** Collects the events of the turn that is being played. */
export class EventQueue {
  private events: GameEvent[] = [];

  get pending(): readonly GameEvent[] {
    return this.events;
  }

  add(event: GameEvent): void {
    this.events.push(event);
  }

  has(type: GameEvent["type"]): boolean {
    return this.events.some((event) => event.type === type);
  }

  /** Returns the events so far, and empties the queue. */
  take(): GameEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }
}
