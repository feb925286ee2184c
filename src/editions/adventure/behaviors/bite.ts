import { reaches } from "../../../game/combat/reach";
import { refTo } from "../../../game/events";
import type { AdventureWorld } from "../adventure-world";
import type { EnemyBehavior, TacticalEnemy } from "../enemies/tactical-enemy";
import { EnemyAction } from "../rules/enemy-action";
import { MAX_HEARTS_LOST_PER_TURN, wound } from "../rules/strike";

/** Takes a heart when Mario is in reach. A bite never misses. */
export class BiteBehavior implements EnemyBehavior {
  constructor(readonly biteReach = 1) {}

  getAction(enemy: TacticalEnemy, { mario }: AdventureWorld): EnemyAction | undefined {
    if (!reaches(enemy.location, mario.location, this.biteReach)) return undefined;
    return new EnemyAction("bite", (world) => bite(enemy, world));
  }
}

export function bite(enemy: TacticalEnemy, world: AdventureWorld): void {
  const { verb = "bites" } = enemy.appearance;
  const parties = { attacker: refTo(enemy), target: refTo(world.mario) };
  const damage = MAX_HEARTS_LOST_PER_TURN;
  wound(enemy.kind, { type: "attacked", ...parties, verb, damage }, world);
}
