import { refer } from "../events";
import type { GameActor, Tile } from "../kingdom";
import { isMarker } from "../roles/shared-roles";
import { Status } from "../status";
import { gatherSpoils } from "../turn/spoils";
import type { MarioWorld } from "../world/mario-world";
import { isFree } from "../world/tiles";
import { dropIfUnheld, wouldFall } from "./slide";
import { strike } from "./strike";

/**
 * Moves anyone against their will, and says whether it did. An enemy loses what it had marked, and
 * falls if nothing holds it. Mario pays a heart for a pit instead, and stays on its edge.
 */
export function carry(
  actor: GameActor,
  to: Tile | undefined,
  cause: string,
  world: MarioWorld,
): boolean {
  if (!isFree(to)) return false;
  const isMario = actor === world.mario;
  world.report({ type: "carried", actor: refer(actor), cause, x: to.x, y: to.y }, to);
  if (isMario && wouldFall(actor, to)) {
    strike(actor.location, to.ground.kind, world);
    return false;
  }
  actor.stepTo(to, world);
  if (isMario) gatherSpoils(world);
  else if (actor.isOnMap) dropIfUnheld(actor, world);
  if (actor.isOnMap && isMarker(actor)) {
    if (actor.markAgain) actor.markAgain(world);
    else actor.mark?.([], world);
  }
  return true;
}

/** Whether the ground has a hold on an actor. */
export const isAfoot = (actor: GameActor): boolean =>
  !actor.hasCapability(Status.Flying) && !actor.hasCapability(Status.Armoured);
