import { defineBadge } from "../badge";
import { stopWorld } from "../deeds";

export const quickdrawBadge = defineBadge({
  name: "quickdraw",
  family: "power",
  about: "if a throw defeats an enemy, he moves again at once",
  afterThrow(_thrown, world) {
    if (world.turnState.fallen.length > 0) stopWorld(this, world);
  },
});
