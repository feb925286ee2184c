import type { AdventureWorld } from "../../adventure-world";
import { defineBadge } from "../badge";
import { strikeOneBeside } from "../deeds";

const chargesEarned = ({ events }: AdventureWorld): number =>
  events.pending.filter(({ type }) => type === "charged").length;

export const zapBadge = defineBadge({
  name: "zap",
  family: "power",
  about: "when his move earns a charge, one enemy beside him is struck",
  afterChoice(world) {
    // A zap may lengthen the chain, and so earn the charge for another.
    for (let zaps = 0; zaps < chargesEarned(world); zaps++) {
      strikeOneBeside(world.mario.location, this, world);
    }
  },
});
