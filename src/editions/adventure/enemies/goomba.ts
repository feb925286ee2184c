import { Status } from "../../../game/status";
import { BiteBehavior } from "../behaviors/bite";
import { ChaseBehavior } from "../behaviors/chase";
import { defineEnemy } from "./define-enemy";
import { TacticalEnemy } from "./tactical-enemy";

export const goomba = defineEnemy(TacticalEnemy, {
  id: "goomba",
  glyph: "g",
  name: "Goomba",
  verb: "kicks",
  capabilities: [Status.Bounty, Status.OnlyBites],
  numbers: { reach: 1 },
  about: "chases and bites; a stomp defeats it",
  behaviors: ({ reach }) => [new BiteBehavior(reach), new ChaseBehavior()],
});
