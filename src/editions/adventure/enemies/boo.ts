import { Status } from "../../../game/status";
import type { AdventureWorld } from "../adventure-world";
import { BiteBehavior } from "../behaviors/bite";
import { HauntBehavior, shyFromMario } from "../behaviors/haunt";
import { EnemyAction } from "../rules/enemy-action";
import type { Watcher } from "../rules/roles";
import { defineEnemy } from "./define-enemy";
import { Lurker } from "./lurker";
import type { EnemyBehavior } from "./tactical-enemy";

/** Hides while Mario's last step or leap was toward it. */
class Boo extends Lurker implements Watcher {
  isHidden = false;

  watch(world: AdventureWorld): void {
    if (!this.isAsleep(world)) shyFromMario(this, world);
  }
}

/** Does nothing while the Boo hides. */
class HideBehavior implements EnemyBehavior<Boo> {
  getAction(boo: Boo): EnemyAction | undefined {
    return boo.isHidden ? new EnemyAction("hide") : undefined;
  }
}

export const boo = defineEnemy(Boo, {
  id: "boo",
  glyph: "q",
  name: "Boo",
  family: "spooky",
  verb: "chills",
  capabilities: [Status.Flying, Status.Bounty, Status.PassesWalls],
  numbers: { reach: 1 },
  about:
    "chases through walls and bites; hides, safe and harmless, while Mario's last move was toward it",
  behaviors: ({ reach }) => [new HideBehavior(), new BiteBehavior(reach), new HauntBehavior()],
});
