import { Status } from "../../../../game/status";
import { isStrikable } from "../../rules/roles";
import { defineBadge } from "../badge";

export const bootsBadge = defineBadge({
  name: "boots",
  family: "stomp",
  letter: "o",
  about: "spiked enemies can be stomped",
  mayStomp: (target) =>
    target.hasCapability(Status.Spiked) &&
    !target.hasCapability(Status.Boss) &&
    isStrikable(target),
});
