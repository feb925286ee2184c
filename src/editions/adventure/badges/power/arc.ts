import { defineBadge } from "../badge";
import { strikeOneBeside } from "../deeds";

export const arcBadge = defineBadge({
  name: "arc",
  family: "power",
  about: "a throw also strikes one enemy beside where it ends",
  afterThrow({ end }, world) {
    strikeOneBeside(end, this, world);
  },
});
