import { defineBadge } from "../badge";
import { stopWorld } from "../deeds";

export const flashBadge = defineBadge({
  name: "flash",
  family: "bomb",
  about: "if his blast defeats an enemy, he moves again at once",
  afterBlast({ fallenBefore }, world) {
    if (world.turnState.fallen.length > fallenBefore) stopWorld(this, world);
  },
});
