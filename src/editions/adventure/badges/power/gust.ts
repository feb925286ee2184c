import { defineBadge } from "../badge";
import { shoveAway } from "../deeds";

export const gustBadge = defineBadge({
  name: "gust",
  family: "power",
  about: "a throw shoves away every enemy beside him",
  afterThrow(_thrown, world) {
    const { location } = world.mario;
    shoveAway(location, location.neighbours, this, world);
  },
});
