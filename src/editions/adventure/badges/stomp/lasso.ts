import { DIRECTIONS } from "../../../../engine/geometry";
import { carry } from "../../rules/forced-moves";
import { canStomp } from "../../rules/leap";
import { isSmall } from "../../rules/shove";
import { upToFirstActor } from "../../rules/throw";
import { lane } from "../../rules/tiles";
import { defineBadge } from "../badge";
import { acts } from "../deeds";

const REACH = 5;
const STOMP_DISTANCE = 2;

export const lassoBadge = defineBadge({
  name: "lasso",
  family: "stomp",
  about: "a stomp that defeats pulls an enemy in line to two tiles away",
  onLanding({ hasStomped }, world) {
    if (!hasStomped || world.turnState.fallen.length === 0) return;
    const paths = DIRECTIONS.map((way) => upToFirstActor(lane(world.mario.location, way, REACH)));
    const [path] = paths
      .filter((tiles) => {
        const prey = tiles.at(-1)?.actor;
        return tiles.length > STOMP_DISTANCE && prey && isSmall(prey) && canStomp(prey, world);
      })
      .sort((a, b) => a.length - b.length);
    const prey = path?.at(-1)?.actor;
    if (prey && acts(this, world)) carry(prey, path[STOMP_DISTANCE - 1], world.mario.kind, world);
  },
});
