import type { Content } from "../../../game/content/content";
import type { GameEvent } from "../../../game/events";
import { Status } from "../../../game/status";

/**
 * Finds the ids of those whom a turn shows to be a boss's doubles: they pop, or they appear as he
 * blinks away. An event gives only their kind, which is the boss's own.
 */
export function doublesIn(events: readonly GameEvent[], content: Content): Set<number> {
  const splitting = events
    .flatMap((event) => (event.type === "blinked" ? event.actor.kind : []))
    .filter((kind) => content.findKind(kind)?.prototype.hasCapability(Status.Boss));
  return new Set(
    events.flatMap((event) =>
      event.type === "popped" || (event.type === "appeared" && splitting.includes(event.actor.kind))
        ? event.actor.id
        : [],
    ),
  );
}
