import type { Behavior } from "../../../engine/behavior";
import type { Water } from "../../../game/ground-facts";
import type { MarioTypes } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { DrinkAction } from "../actions/drink-action";
import type { Enemy } from "../actors/enemy";
import { isWaterSource, type WaterSource } from "../water";

class EnemyDrinkAction extends DrinkAction {
  constructor(
    private readonly enemy: Enemy,
    source: WaterSource,
    water: Water,
  ) {
    super(enemy, source, water);
  }

  override execute(world: MarioWorld): void {
    this.enemy.hasDrunk = true;
    super.execute(world);
  }
}

/** Drinks one portion in the enemy's life, when it stands on a fountain and is chasing nobody. */
export class DrinkBehavior implements Behavior<MarioTypes, Enemy> {
  getAction(enemy: Enemy, world: MarioWorld): DrinkAction | undefined {
    const { ground } = enemy.location;
    if (enemy.hasDrunk || !isWaterSource(ground) || !ground.water) return undefined;
    return enemy.isChasing(world) ? undefined : new EnemyDrinkAction(enemy, ground, ground.water);
  }
}
