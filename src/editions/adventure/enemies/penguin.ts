import { Status } from "../../../game/status";
import { ChaseBehavior } from "../behaviors/chase";
import { LungeBehavior } from "../behaviors/lunge";
import { defineEnemy } from "./define-enemy";
import { TacticalEnemy } from "./tactical-enemy";

export const penguin = defineEnemy(TacticalEnemy, {
  id: "penguin",
  glyph: "p",
  name: "penguin",
  verb: "rams",
  capabilities: [Status.Bounty],
  numbers: { reach: 6, rest: 1 },
  about: ({ reach }) =>
    `marks ${reach} tiles in line with Mario and slides down them, even into a pit; else chases`,
  behaviors: ({ reach, rest }) => [new LungeBehavior(reach, rest), new ChaseBehavior()],
});
