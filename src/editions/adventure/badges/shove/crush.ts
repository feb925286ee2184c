import { isShell, isSmall } from "../../rules/shove";
import { strike } from "../../rules/strike";
import { isFree } from "../../rules/tiles";
import { defineBadge, reportBadge } from "../badge";

export const crushBadge = defineBadge({
  name: "crush",
  family: "shove",
  letter: "r",
  about: "an enemy shoved with no room behind is struck",
  afterShove({ target, direction, from, end }, world) {
    if (end !== from || !target.isOnMap || isShell(target) || !isSmall(target)) return;
    if (isFree(from.toward(direction))) return;
    reportBadge(this, world);
    strike(from, world.mario.kind, world);
  },
});
