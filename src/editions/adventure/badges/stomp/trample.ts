import { canStomp } from "../../rules/leap";
import { stomp } from "../../rules/stomp";
import { defineBadge } from "../badge";
import { acts } from "../deeds";

export const trampleBadge = defineBadge({
  name: "trample",
  family: "stomp",
  about: "an enemy that he leaps over is stomped; the others still act",
  onLanding({ over }, world) {
    for (const { actor } of over) {
      if (actor && canStomp(actor, world) && acts(this, world)) stomp(actor, world);
    }
  },
});
