import { effectsInSlot, removeEffect } from "../../../../game/effects";
import { defineBadge, reportBadge } from "../badge";

export const guardBadge = defineBadge({
  name: "guard",
  family: "power",
  letter: "g",
  about: "a hit takes the power-up instead of a heart",
  blocksDamage(_blow, world) {
    const [powerUp] = effectsInSlot("power-up", world.mario);
    if (!powerUp) return false;
    reportBadge(this, world);
    removeEffect(world.mario, powerUp, world);
    world.turnState.hasBlockedHit = true;
    return true;
  },
});
