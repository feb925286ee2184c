import { Status } from "../../../../game/status";
import { defineBadge } from "../badge";
import { acts, setOffBlast } from "../deeds";

export const grenadeBadge = defineBadge({
  name: "grenade",
  family: "bomb",
  about: "a throw ends in a 3 by 3 blast, which never hurts him",
  overcomes: [Status.Breakable],
  afterThrow({ end }, world) {
    if (acts(this, world)) setOffBlast(end, world);
  },
});
