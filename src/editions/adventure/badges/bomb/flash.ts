import { defineBadge } from "../badge";
import { stopWorld } from "../deeds";

export const flashBadge = defineBadge({
  name: "flash",
  family: "bomb",
  about: "no enemy acts after his blast defeats one",
  afterBlast({ fallenBefore }, world) {
    if (world.turnState.fallen.length > fallenBefore) stopWorld(this, world);
  },
});
