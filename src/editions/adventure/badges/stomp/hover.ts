import { defineBadge, reportBadge } from "../badge";

export const hoverBadge = defineBadge({
  name: "hover",
  family: "stomp",
  letter: "h",
  about: "in the turn of a leap, only a bite can hurt",
  blocksDamage(blow, world) {
    if (blow.type === "attacked" || !world.turnState.hasLeapt) return false;
    reportBadge(this, world);
    return true;
  },
});
