import { Status } from "../../../game/status";
import type { AdventureWorld } from "../adventure-world";
import { bite } from "../behaviors/bite";
import { ChaseBehavior } from "../behaviors/chase";
import { hasShot, LineUpBehavior, NEAREST_SHOT } from "../behaviors/line-up";
import { EnemyAction } from "../rules/enemy-action";
import { defineEnemy } from "./define-enemy";
import { TacticalEnemy, type EnemyBehavior } from "./tactical-enemy";

/** Takes a heart along a clear line, with no mark before and no rest after. */
class ShootBehavior implements EnemyBehavior {
  constructor(readonly biteReach: number) {}

  getAction(snifit: TacticalEnemy, { mario }: AdventureWorld): EnemyAction | undefined {
    if (!hasShot(snifit, snifit.location, mario.location, this.biteReach)) return undefined;
    return new EnemyAction("shoot", (world) => bite(snifit, world));
  }
}

export const snifit = defineEnemy(TacticalEnemy, {
  id: "snifit",
  glyph: "s",
  name: "Snifit",
  family: "artillery",
  verb: "shoots",
  capabilities: [Status.Bounty, Status.HarmsOnlyMario],
  numbers: { reach: 4 },
  about: ({ reach }) =>
    `shoots without warning if Mario is ${NEAREST_SHOT} to ${reach} tiles off in a clear line; harmless beside him`,
  behaviors: ({ reach }) => [
    new ShootBehavior(reach),
    new LineUpBehavior(reach),
    new ChaseBehavior(),
  ],
});
