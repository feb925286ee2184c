import { slideOn } from "../../rules/forced-moves";
import { isSmall } from "../../rules/shove";
import { isFree } from "../../rules/tiles";
import { defineBadge } from "../badge";
import { acts, holdsEnemy } from "../deeds";

export const launchBadge = defineBadge({
  name: "launch",
  family: "shove",
  about: "a shoved enemy slides on until something stops it",
  followThrough({ target, direction, from }, world) {
    if (!target.isOnMap || !holdsEnemy(target.location) || !isSmall(target)) return;
    const { location } = target;
    const canGoOn = location === from.toward(direction) && isFree(location.toward(direction));
    if (canGoOn && acts(this, world)) slideOn(target, direction, world);
  },
});
