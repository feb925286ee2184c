import type { GameEvent } from "../../../game/events";
import { copyAsSeen } from "../../../game/world/copy";
import type { AdventureWorld } from "../adventure-world";
import { isFollower } from "./roles";
import { runPerksAfterChoice } from "./turn";

function victimOf(event: GameEvent): number[] {
  switch (event.type) {
    case "defeated":
    case "popped":
    case "hit":
    case "staggered":
    case "trait-lost":
    case "exploded":
      return [event.actor.id];
    default:
      return [];
  }
}

/**
 * The ids of the actors that Mario's bombs will hit if his next move leaves them where they are. The
 * blasts are played on a copy, so that shields and all that his badges add are counted.
 */
export function bombedActors(world: AdventureWorld): ReadonlySet<number> {
  const bombs = [...world.actors].filter(isFollower).map(({ id }) => id);
  if (bombs.length === 0) return new Set();
  const copy = copyAsSeen(world);
  copy.turnState.beginTurn();
  runPerksAfterChoice(copy);
  const victims = copy.events.pending.flatMap(victimOf);
  return new Set(victims.filter((id) => !bombs.includes(id)));
}
