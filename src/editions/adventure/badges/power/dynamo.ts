import { gainCharge } from "../../rules/charges";
import { defineBadge } from "../badge";
import { acts, holdsEnemy } from "../deeds";

export const dynamoBadge = defineBadge({
  name: "dynamo",
  family: "power",
  about: "a leap over an enemy gives a charge",
  onLanding({ over }, world) {
    if (over.some(holdsEnemy) && world.mario.canGainCharge && acts(this, world)) gainCharge(world);
  },
});
