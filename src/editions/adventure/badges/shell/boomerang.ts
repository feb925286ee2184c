import { refTo } from "../../../../game/events";
import { isShell } from "../../rules/shove";
import { defineBadge, reportBadge } from "../badge";

export const boomerangBadge = defineBadge({
  name: "boomerang",
  family: "shell",
  letter: "b",
  about: "a shoved shell comes back to where it lay",
  afterShove({ target, from, end }, world) {
    if (!isShell(target) || !target.isOnMap || end === from || !from.canActorEnter(target)) return;
    reportBadge(this, world);
    target.moveTo(from);
    world.report({ type: "returned", actor: refTo(target), x: from.x, y: from.y });
  },
});
