import { Status } from "../../../game/status";
import { gainCharge } from "../rules/charges";
import { defineBadge } from "./badge";

// A talent makes its hero better at one family of badges.

export const marioTalent = defineBadge({
  name: "mario",
  slot: "talent",
  family: "power",
  about: "a stomp that starts a chain gives a charge too",
  afterStomp({ hasDefeated }, world) {
    if (hasDefeated && world.chain === 1) gainCharge(world);
  },
});

export const luigiTalent = defineBadge({
  name: "luigi",
  slot: "talent",
  family: "stomp",
  about: "he can stomp even while he rests from a leap",
  grants: [Status.StompsWhileResting],
});

export const warioTalent = defineBadge({
  name: "wario",
  slot: "talent",
  family: "shove",
  about: "his own shove gives a charge if it defeats an enemy",
  afterShove({ isChosen, fallenBefore }, world) {
    if (isChosen && world.turnState.fallen.length > fallenBefore) gainCharge(world);
  },
});
