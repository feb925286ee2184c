import { Status } from "../../../../game/status";
import { defineBadge, reportBadge } from "../badge";

export const vaultBadge = defineBadge({
  name: "vault",
  family: "stomp",
  letter: "v",
  about: "a leap over an enemy needs no rest after it",
  onLanding({ hasStomped, over }, world) {
    if (hasStomped || !over.some(({ actor }) => actor?.hasCapability(Status.Hostile))) return;
    reportBadge(this, world);
    world.mario.leapIn = 0;
  },
});
