import { defineBadge } from "../badge";
import { holdsTarget, strikeEach } from "../deeds";

export const arcBadge = defineBadge({
  name: "arc",
  family: "power",
  about: "a throw also strikes one enemy beside where it ends",
  afterThrow({ end }, world) {
    strikeEach(end.neighbours.filter(holdsTarget).slice(0, 1), this, world);
  },
});
