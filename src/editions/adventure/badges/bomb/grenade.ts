import { Status } from "../../../../game/status";
import { defineBadge } from "../badge";
import { acts, setOffBlast } from "../deeds";

export const grenadeBadge = defineBadge({
  name: "grenade",
  family: "bomb",
  about: "a throw ends in a blast of 3 by 3 that spares him",
  overcomes: [Status.Breakable],
  afterThrow({ end }, world) {
    if (acts(this, world)) setOffBlast(end, world);
  },
});
