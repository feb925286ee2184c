import { Status } from "../../../game/status";
import type { AdventureWorld } from "../adventure-world";
import { BiteBehavior } from "../behaviors/bite";
import { ChaseBehavior } from "../behaviors/chase";
import { changeForm } from "../rules/breed";
import { defineEnemy } from "./define-enemy";
import { koopa } from "./koopa";
import { TacticalEnemy } from "./tactical-enemy";

class FlyingKoopa extends TacticalEnemy {
  override onStomp(world: AdventureWorld): void {
    changeForm(this, koopa.id, world);
  }
}

export const flyingKoopa = defineEnemy(FlyingKoopa, {
  id: "flying-koopa",
  glyph: "F",
  name: "Flying Koopa",
  family: "turtle",
  verb: "punches",
  capabilities: [Status.Flying, Status.Bounty, Status.BreaksBricks, Status.OnlyBites],
  numbers: { reach: 1 },
  about: "chases over pits too; a stomp takes its wings",
  behaviors: ({ reach }) => [new BiteBehavior(reach), new ChaseBehavior()],
});
