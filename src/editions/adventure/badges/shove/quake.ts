import { DIRECTIONS } from "../../../../engine/geometry";
import { feelsShove, shoveWithPerks } from "../../rules/shove";
import { defineBadge, reportBadge } from "../badge";

export const quakeBadge = defineBadge({
  name: "quake",
  family: "shove",
  letter: "q",
  about: "a leap to an empty tile shoves all around it",
  onLanding({ hasStomped }, world) {
    const { location } = world.mario;
    if (hasStomped || !location.neighbours.some(({ actor }) => actor && feelsShove(actor))) return;
    reportBadge(this, world);
    for (const way of DIRECTIONS) shoveWithPerks(location.toward(way)?.actor, way, world);
  },
});
