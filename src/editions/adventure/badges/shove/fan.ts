import { rotate } from "../../../../engine/geometry";
import { defineBadge } from "../badge";
import { shoveAway } from "../deeds";

export const fanBadge = defineBadge({
  name: "fan",
  family: "shove",
  about: "his shove also pushes the two enemies diagonally ahead of him",
  afterShove({ direction, isChosen }, world) {
    if (!isChosen) return;
    const { location } = world.mario;
    const sides = [-1, 1].flatMap((turn) => location.toward(rotate(direction, turn)) ?? []);
    shoveAway(location, sides, this, world);
  },
});
