import { defineBadge } from "../badge";
import { strikeEach } from "../deeds";

const CHAIN_LENGTH = 2;

export const meteorBadge = defineBadge({
  name: "meteor",
  family: "stomp",
  about: `from a chain of ${CHAIN_LENGTH} on, a stomp strikes every enemy beside him`,
  onLanding({ hasStomped }, world) {
    if (hasStomped && world.chain >= CHAIN_LENGTH)
      strikeEach(world.mario.location.neighbours, this, world);
  },
});
