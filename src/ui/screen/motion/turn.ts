import type { GameEvent } from "../../../game/events";
import type { ActorView } from "../../../playthrough/actor-view";
import type { View } from "../../../playthrough/view";

/**
 * Records where the actors stood at the start of a turn. A `View` cannot serve for this, because it
 * is valid only until the next step.
 */
export interface ActorPositions {
  readonly mario: ActorView;
  readonly actors: readonly ActorView[];
}

/** A turn that has just been played. */
export interface Turn {
  readonly before: ActorPositions;
  readonly events: readonly GameEvent[];
  readonly view: View;
}

export const findActor = ({ mario, actors }: ActorPositions, id: number): ActorView | undefined =>
  id === mario.id ? mario : actors.find((actor) => actor.id === id);

export function hurtsMario(events: readonly GameEvent[]): boolean {
  return events.some(
    (event) =>
      "damage" in event &&
      event.damage > 0 &&
      (!("target" in event) || event.target.kind === "mario"),
  );
}
