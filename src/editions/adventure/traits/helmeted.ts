import { Status } from "../../../game/status";
import { isShovable } from "../rules/roles";
import { defineTrait } from "./define-trait";

export const helmeted = defineTrait({
  name: "helmeted",
  about: "no stomp until a shove knocks its helmet off",
  grants: [Status.StompProof],
  isLostTo: ["shove"],
  whyUnfit: (enemy) => (isShovable(enemy) ? undefined : "it cannot be shoved"),
});
