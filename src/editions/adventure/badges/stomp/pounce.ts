import { Status } from "../../../../game/status";
import { defineBadge } from "../badge";

export const pounceBadge = defineBadge({
  name: "pounce",
  family: "stomp",
  letter: "u",
  about: "a stomp needs no rest from the last leap",
  grants: [Status.StompsWhileResting],
});
