import type { Behavior } from "../../engine/behavior";
import { DrinkAction } from "../actions/drink-action";
import type { Enemy } from "../actors/enemy";
import type { Kingdom } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import { isWaterSource } from "../roles";

/** Takes one portion in its life, when it stands on a fountain in peace. */
export class DrinkBehavior implements Behavior<Kingdom> {
  constructor(private readonly enemy: Enemy) {}

  getAction(world: MarioWorld): DrinkAction | undefined {
    const { enemy } = this;
    const { ground } = enemy.location;
    if (enemy.hasDrunk || !isWaterSource(ground) || !ground.water) return undefined;
    if (enemy.isChasing(world)) return undefined;
    enemy.hasDrunk = true;
    return new DrinkAction(enemy, ground, ground.water);
  }
}
