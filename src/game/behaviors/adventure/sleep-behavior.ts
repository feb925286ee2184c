import type { Behavior } from "../../../engine/behavior";
import { IdleAction, IntendedAction } from "../../actions/intent";
import type { Enemy } from "../../actors/enemies/enemy";
import type { Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

class RecoverAction extends IntendedAction {
  readonly intent = "rest";

  constructor(private readonly enemy: Enemy) {
    super();
  }

  /** If the turn that it loses is one of rest, it has rested too. */
  execute(): void {
    const { enemy } = this;
    enemy.isDazed = false;
    enemy.timer = Math.max(0, enemy.timer - 1);
  }
}

const SLEEP = new IdleAction("sleep");

/** Does nothing until Mario comes near, or in the turn after a shove. */
export class SleepBehavior implements Behavior<Kingdom, Enemy> {
  getAction(enemy: Enemy, world: MarioWorld): IntendedAction | undefined {
    if (enemy.isDazed) return new RecoverAction(enemy);
    return enemy.isAsleep(world) ? SLEEP : undefined;
  }
}
