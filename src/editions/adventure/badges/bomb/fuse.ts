import { Status } from "../../../../game/status";
import { isExplosive } from "../../rules/roles";
import { defineBadge, reportBadge } from "../badge";

export const fuseBadge = defineBadge({
  name: "fuse",
  family: "bomb",
  letter: "z",
  about: "a shoved bomb goes off as soon as it stops",
  afterShove({ target }, world) {
    if (!target.isOnMap || !isExplosive(target) || target.hasCapability(Status.Boss)) return;
    reportBadge(this, world);
    target.explode(world);
  },
});
