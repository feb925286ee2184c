import { defineBadge } from "../badge";
import { acts } from "../deeds";

export const encoreBadge = defineBadge({
  name: "encore",
  family: "stomp",
  about: "once per chain, a leap to an empty tile costs no turn or rest",
  onLanding({ hasStomped }, world) {
    const { turnState, mario } = world;
    if (hasStomped || turnState.hasHadFreeLeap || world.chain === 0 || !acts(this, world)) return;
    turnState.hasHadFreeLeap = turnState.isStopped = true;
    mario.leapIn = 0;
  },
});
