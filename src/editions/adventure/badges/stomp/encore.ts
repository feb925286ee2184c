import { defineBadge } from "../badge";
import { stopWorld } from "../deeds";

export const encoreBadge = defineBadge({
  name: "encore",
  family: "stomp",
  about: "once per chain, a leap to an empty tile costs no turn or rest",
  onLanding({ hasStomped }, world) {
    if (!hasStomped && world.chain > 0 && stopWorld(this, world)) world.mario.leapIn = 0;
  },
});
