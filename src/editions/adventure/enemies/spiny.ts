import { Status } from "../../../game/status";
import { BiteBehavior } from "../behaviors/bite";
import { ChaseBehavior } from "../behaviors/chase";
import { defineEnemy } from "./define-enemy";
import { TacticalEnemy } from "./tactical-enemy";

export const spiny = defineEnemy(TacticalEnemy, {
  id: "spiny",
  glyph: "S",
  name: "Spiny",
  family: "spiky",
  verb: "pricks",
  capabilities: [Status.Spiked, Status.Bounty, Status.OnlyBites],
  numbers: { reach: 1 },
  about: "chases and bites; cannot be stomped, only shoved",
  behaviors: ({ reach }) => [new BiteBehavior(reach), new ChaseBehavior()],
});
