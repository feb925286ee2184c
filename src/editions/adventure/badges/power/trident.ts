import { rotate } from "../../../../engine/geometry";
import { FIRE, FIREBALL } from "../../power-ups/fire-flower";
import { hurl } from "../../rules/throw";
import { lane } from "../../rules/tiles";
import { defineBadge } from "../badge";
import { acts, holdsTarget } from "../deeds";

export const tridentBadge = defineBadge({
  name: "trident",
  family: "power",
  about: "a throw also sends fire 45 degrees to its left and right",
  afterThrow({ direction }, world) {
    const { reach } = world.content.rules.of(FIREBALL);
    for (const way of [rotate(direction, -1), rotate(direction, 1)]) {
      const path = FIRE.path(lane(world.mario.location, way, reach), world);
      if (path.some(holdsTarget) && acts(this, world)) hurl(FIRE, path, way, world);
    }
  },
});
