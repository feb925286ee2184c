import { ruleTable } from "../../../game/content/rules";
import type { AdventureWorld } from "../adventure-world";
import type { EnemyBehavior, TacticalEnemy } from "../enemies/tactical-enemy";
import { EnemyAction } from "../rules/enemy-action";

export const SLEEP = ruleTable("enemies", { wakeRange: 7 });

const SLEEP_ACTION = new EnemyAction("sleep");

/** Does nothing until Mario comes near, and nothing in the turn after a shove. */
export class SleepBehavior implements EnemyBehavior {
  getAction(enemy: TacticalEnemy, world: AdventureWorld): EnemyAction | undefined {
    if (enemy.isDazed) return new EnemyAction("rest", () => recover(enemy));
    return enemy.isAsleep(world) ? SLEEP_ACTION : undefined;
  }
}

/** The lost turn also counts toward a rest that the enemy was taking anyway. */
function recover(enemy: TacticalEnemy): void {
  enemy.isDazed = false;
  enemy.timer = Math.max(0, enemy.timer - 1);
}
