import { feelsShove, shoveWithPerks } from "../../rules/shove";
import { defineBadge } from "../badge";
import { acts } from "../deeds";

export const ramBadge = defineBadge({
  name: "ram",
  family: "shove",
  about: "after a step, he shoves the enemy or shell straight ahead",
  afterChoice(world) {
    const step = world.events.pending.find((event) => event.type === "moved");
    const target = step && world.mario.location.toward(step.direction)?.actor;
    if (!target || !feelsShove(target) || !acts(this, world)) return;
    shoveWithPerks(target, step.direction, world, { isChosen: true });
  },
});
