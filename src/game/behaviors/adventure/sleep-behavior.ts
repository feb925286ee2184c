import type { Behavior } from "../../../engine/behavior";
import { Deed, IdleAction, type IntendedAction } from "../../actions/intent";
import type { Enemy } from "../../actors/enemies/enemy";
import type { Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

const SLEEP = new IdleAction("sleep");

/** Does nothing until Mario comes near, or in the turn after a shove. */
export class SleepBehavior implements Behavior<Kingdom, Enemy> {
  getAction(enemy: Enemy, world: MarioWorld): IntendedAction | undefined {
    if (enemy.isDazed) return new Deed("rest", () => recover(enemy));
    return enemy.isAsleep(world) ? SLEEP : undefined;
  }
}

/** If the turn that it loses is one of rest, it has rested too. */
function recover(enemy: Enemy): void {
  enemy.isDazed = false;
  enemy.timer = Math.max(0, enemy.timer - 1);
}
