import { Status } from "../../../../game/status";
import { defineBadge } from "../badge";
import { strikeEach } from "../deeds";

export const billiardBadge = defineBadge({
  name: "billiard",
  family: "shove",
  about: "a shoved enemy strikes the enemy that it ends up against",
  afterShove({ target, direction, end }, world) {
    const beyond = end?.toward(direction);
    if (beyond && target.hasCapability(Status.Hostile)) strikeEach([beyond], this, world);
  },
});
