import { lane } from "../../rules/tiles";
import { defineBadge } from "../badge";
import { strikeEach } from "../deeds";

const REACH = 3;
const ARMS = ["n", "e", "s", "w"] as const;

export const crossBadge = defineBadge({
  name: "cross",
  family: "bomb",
  about: `his blast also strikes enemies within ${REACH} in its row and column`,
  afterBlast({ centre }, world) {
    // The blast itself has covered the first tile of each arm.
    strikeEach(
      ARMS.flatMap((way) => lane(centre, way, REACH).slice(1)),
      this,
      world,
    );
  },
});
