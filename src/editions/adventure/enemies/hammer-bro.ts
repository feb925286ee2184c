import { Status } from "../../../game/status";
import { AimBehavior, crossOnMario } from "../behaviors/aim";
import { BiteBehavior } from "../behaviors/bite";
import { ChaseBehavior } from "../behaviors/chase";
import { defineEnemy } from "./define-enemy";
import { TacticalEnemy } from "./tactical-enemy";

export const hammerBro = defineEnemy(TacticalEnemy, {
  id: "hammer-bro",
  glyph: "H",
  name: "Hammer Bro",
  family: "turtle",
  verb: "hammers",
  capabilities: [Status.Bounty],
  numbers: { nearest: 2, reach: 5, rest: 1 },
  about: ({ nearest, reach }) =>
    `from ${nearest} to ${reach} tiles it marks a cross on Mario, then strikes it; else chases and bites`,
  behaviors: ({ nearest, reach, rest }) => [
    new AimBehavior(crossOnMario(nearest, reach), rest),
    new BiteBehavior(),
    new ChaseBehavior(),
  ],
});
