import { defineBadge } from "../badge";
import { shoveAway } from "../deeds";

export const tremorBadge = defineBadge({
  name: "tremor",
  family: "stomp",
  about: "a stomp shoves away every enemy beside his landing",
  onLanding({ hasStomped }, world) {
    const { location } = world.mario;
    if (hasStomped) shoveAway(location, location.neighbours, this, world);
  },
});
