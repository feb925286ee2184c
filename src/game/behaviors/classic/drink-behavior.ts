import type { Behavior } from "../../../engine/behavior";
import { DrinkAction } from "../../actions/items/drink-action";
import type { Enemy } from "../../actors/enemies/enemy";
import type { Kingdom } from "../../kingdom";
import { isWaterSource, type WaterSource } from "../../roles/shared-roles";
import type { Water } from "../../water";
import type { MarioWorld } from "../../world/mario-world";

class OnlyDrinkAction extends DrinkAction {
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

/** Takes one portion in its life, when it stands on a fountain in peace. */
export class DrinkBehavior implements Behavior<Kingdom, Enemy> {
  getAction(enemy: Enemy, world: MarioWorld): DrinkAction | undefined {
    const { ground } = enemy.location;
    if (enemy.hasDrunk || !isWaterSource(ground) || !ground.water) return undefined;
    return enemy.isChasing(world) ? undefined : new OnlyDrinkAction(enemy, ground, ground.water);
  }
}
