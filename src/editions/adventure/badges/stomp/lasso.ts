import { DIRECTIONS, stepsBetween } from "../../../../engine/geometry";
import { Status } from "../../../../game/status";
import type { Tile } from "../../../../game/types";
import { isSolid } from "../../../../game/world/tiles";
import { carry } from "../../rules/forced-moves";
import { canStomp } from "../../rules/leap";
import { isSmall } from "../../rules/shove";
import { isFree } from "../../rules/tiles";
import { defineBadge } from "../badge";
import { acts } from "../deeds";

/** The tiles that a leap from one could reach over open ground. */
const leapTargets = (from: Tile): Tile[] =>
  DIRECTIONS.flatMap((way) => {
    const over = from.toward(way);
    return over && !isSolid(over) ? (over.toward(way) ?? []) : [];
  });

export const lassoBadge = defineBadge({
  name: "lasso",
  family: "stomp",
  about: "a stomp that defeats pulls another enemy into stomping range",
  onLanding({ hasStomped }, world) {
    if (!hasStomped || world.turnState.fallen.length === 0) return;
    const here = world.mario.location;
    const targets = leapTargets(here);
    if (targets.some(({ actor }) => actor && canStomp(actor, world))) return;
    for (const to of targets.filter(isFree)) {
      const prey = to.neighbours.find(
        ({ actor }) =>
          actor &&
          stepsBetween(actor.location, here) > 1 &&
          isSmall(actor) &&
          !actor.hasCapability(Status.LivesInPipe) &&
          canStomp(actor, world),
      )?.actor;
      if (!prey) continue;
      if (acts(this, world)) carry(prey, to, world.mario.kind, world);
      return;
    }
  },
});
