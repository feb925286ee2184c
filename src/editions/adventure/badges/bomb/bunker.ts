import { Status } from "../../../../game/status";
import { defineBadge } from "../badge";

export const bunkerBadge = defineBadge({
  name: "bunker",
  family: "bomb",
  letter: "n",
  about: "blasts do no harm",
  grants: [Status.BlastProof],
});
