import { addEffect, effectsInSlot } from "../../../../game/effects";
import { FIERY } from "../../power-ups/fire-flower";
import { defineBadge, reportBadge } from "../badge";

const CHAIN_LENGTH = 2;

export const emberBadge = defineBadge({
  name: "ember",
  family: "power",
  letter: "j",
  about: `a chain of ${CHAIN_LENGTH} gives fire, if he has no power-up`,
  brings: [FIERY],
  onChain(length, world) {
    if (length !== CHAIN_LENGTH || effectsInSlot("power-up", world.mario).length > 0) return;
    reportBadge(this, world);
    addEffect(world.mario, FIERY, world);
  },
});
