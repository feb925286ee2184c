import { stepsBetween } from "../../../engine/geometry";
import { reaches } from "../../../game/combat/reach";
import { Status } from "../../../game/status";
import type { AdventureWorld } from "../adventure-world";
import type { EnemyBehavior, TacticalEnemy } from "../enemies/tactical-enemy";
import { actorsWith } from "../goals/targets";
import { EnemyAction } from "../rules/enemy-action";
import { strike } from "../rules/strike";
import { minBy } from "../rules/tiles";
import { stepToward } from "./chase";

/**
 * Where Mario protects Toad, an enemy that only bites goes for Toad. It still bites Mario first if he
 * is in reach, so he can pay a heart to hold it off.
 */
export class RaidBehavior implements EnemyBehavior {
  getAction(enemy: TacticalEnemy, world: AdventureWorld): EnemyAction | undefined {
    if (!world.plan.goal.protects || !enemy.hasCapability(Status.OnlyBites)) return undefined;
    const here = enemy.location;
    if (here.map !== world.mario.location.map) return undefined;
    const wards = actorsWith(Status.Ward, world).map(({ location }) => location);
    const ward = minBy(wards, (tile) => stepsBetween(tile, here));
    if (!ward || reaches(here, world.mario.location, enemy.reach)) return undefined;
    if (reaches(here, ward, enemy.reach))
      return new EnemyAction("maul", () => strike(ward, enemy.kind, world));
    const step = stepToward(ward, enemy, world);
    return step && new EnemyAction("raid", () => enemy.stepTo(step, world));
  }
}
