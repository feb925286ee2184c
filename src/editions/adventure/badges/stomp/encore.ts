import { defineBadge } from "../badge";
import { acts } from "../deeds";

export const encoreBadge = defineBadge({
  name: "encore",
  family: "stomp",
  about: "once in a chain, a plain leap is free: no enemy acts, no rest",
  onLanding({ hasStomped }, world) {
    const { turnState, mario } = world;
    if (hasStomped || turnState.hasHadFreeLeap || world.chain === 0 || !acts(this, world)) return;
    turnState.hasHadFreeLeap = turnState.isStopped = true;
    mario.leapIn = 0;
  },
});
