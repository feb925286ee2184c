import { Status } from "../../../../game/status";
import { gainCharge } from "../../rules/charges";
import { defineBadge } from "../badge";
import { acts } from "../deeds";

export const staticBadge = defineBadge({
  name: "static",
  family: "power",
  about: "when he has no charge, shoving an enemy gives him one",
  afterShove({ target, isChosen }, world) {
    const { usesCharges, charges } = world.mario;
    if (!isChosen || !usesCharges || charges > 0 || !target.hasCapability(Status.Hostile)) return;
    if (acts(this, world)) gainCharge(world);
  },
});
