import { defineBadge } from "../badge";
import { stopWorld } from "../deeds";

export const quickdrawBadge = defineBadge({
  name: "quickdraw",
  family: "power",
  about: "no enemy acts after a throw that defeats one",
  afterThrow(_thrown, world) {
    if (world.turnState.fallen.length > 0) stopWorld(this, world);
  },
});
