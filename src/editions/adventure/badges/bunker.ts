import { Status } from "../../../game/status";
import { defineBadge } from "./badge";

export const bunkerBadge = defineBadge({
  name: "bunker",
  letter: "n",
  about: "blasts do no harm",
  grants: [Status.BlastProof],
});
