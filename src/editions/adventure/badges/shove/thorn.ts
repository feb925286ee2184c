import { defineBadge } from "../badge";
import { strikeAround } from "../deeds";

export const thornBadge = defineBadge({
  name: "thorn",
  family: "shove",
  letter: "2",
  about: "a lost heart strikes every enemy beside him",
  afterOthers(world) {
    const { mario } = world;
    if (world.wasWounded) strikeAround(mario.location, mario.kind, this, world);
  },
});
