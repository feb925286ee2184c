import { isStrikable } from "../../rules/roles";
import { strike } from "../../rules/strike";
import { defineBadge, reportBadge } from "../badge";

export const skewerBadge = defineBadge({
  name: "skewer",
  family: "stomp",
  letter: "x",
  about: "a stomp also strikes the enemy just behind",
  onLanding({ hasStomped, to, direction }, world) {
    const beyond = to.toward(direction);
    if (!hasStomped || !beyond?.actor || !isStrikable(beyond.actor)) return;
    reportBadge(this, world);
    strike(beyond, world.mario.kind, world);
  },
});
