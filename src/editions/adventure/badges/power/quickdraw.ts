import { defineBadge } from "../badge";
import { stopWorld } from "../deeds";

export const quickdrawBadge = defineBadge({
  name: "quickdraw",
  family: "power",
  about: "once per chain, a throw that defeats lets him move again",
  afterThrow(_thrown, world) {
    if (world.turnState.fallen.length > 0) stopWorld(this, world);
  },
});
