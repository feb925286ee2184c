import { isShovable } from "../../rules/roles";
import { shoveWithPerks } from "../../rules/shove";
import { defineBadge, reportBadge } from "../badge";

export const puntBadge = defineBadge({
  name: "punt",
  family: "shell",
  letter: "p",
  about: "his stomp kicks on any shell or enemy it leaves",
  onLanding({ hasStomped, to: { actor }, direction }, world) {
    if (!hasStomped || !actor || !isShovable(actor)) return;
    reportBadge(this, world);
    shoveWithPerks(actor, direction, world);
  },
});
