import { defineBadge } from "../badge";
import { stopWorld } from "../deeds";

export const flashBadge = defineBadge({
  name: "flash",
  family: "bomb",
  about: "once per chain, a blast that defeats lets him move again",
  afterBlast({ fallenBefore }, world) {
    if (world.turnState.fallen.length > fallenBefore) stopWorld(this, world);
  },
});
