import type { GameEvent } from "../../../game/events";
import type { ActorView } from "../../../playthrough/actor-view";
import type { View } from "../../../playthrough/view";

/** Who stood where at a menu. Unlike a view, it stays true after the next step. */
export interface Lineup {
  readonly mario: ActorView;
  readonly actors: readonly ActorView[];
}

/** A turn that has just been played. */
export interface Turn {
  readonly before: Lineup;
  readonly events: readonly GameEvent[];
  readonly view: View;
}

export const findIn = ({ mario, actors }: Lineup, id: number): ActorView | undefined =>
  id === mario.id ? mario : actors.find((actor) => actor.id === id);

export function hurtsMario(events: readonly GameEvent[]): boolean {
  return events.some(
    (event) =>
      "damage" in event &&
      event.damage > 0 &&
      (!("target" in event) || event.target.kind === "mario"),
  );
}
