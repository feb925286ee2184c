import type { Direction } from "../../engine/geometry";
import type { GameEvent } from "../events";

/** The events of the turn being played. */
export class News {
  private events: GameEvent[] = [];

  add(event: GameEvent): void {
    this.events.push(event);
  }

  has(type: GameEvent["type"]): boolean {
    return this.events.some((event) => event.type === type);
  }

  /** The way that Mario has stepped or leapt, if he has. */
  get stride(): Direction | undefined {
    return this.events.find((event) => event.type === "moved" || event.type === "leapt")?.direction;
  }

  /** Hands over the events recorded since the last call. */
  take(): GameEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }
}
