import { defineBadge, reportBadge } from "../badge";
import { holdsEnemy } from "../deeds";

export const vaultBadge = defineBadge({
  name: "vault",
  family: "stomp",
  letter: "v",
  about: "a leap over an enemy needs no rest after it",
  onLanding({ hasStomped, over }, world) {
    if (hasStomped || !over.some(holdsEnemy)) return;
    reportBadge(this, world);
    world.mario.leapIn = 0;
  },
});
