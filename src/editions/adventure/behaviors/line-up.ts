import { stepsBetween } from "../../../engine/geometry";
import { reaches } from "../../../game/combat/reach";
import type { GameActor, Tile } from "../../../game/types";
import { isSolid } from "../../../game/world/tiles";
import type { AdventureWorld } from "../adventure-world";
import type { EnemyBehavior, TacticalEnemy } from "../enemies/tactical-enemy";
import { EnemyAction } from "../rules/enemy-action";
import { minBy } from "../rules/tiles";
import { safeSteps } from "./chase";

/** A shot needs room, so the tiles beside a shooter are safe from it. */
export const NEAREST_SHOT = 2;

/** Whether an enemy would have a clear row, column or diagonal to Mario from a tile. */
export function hasShot(enemy: GameActor, from: Tile, mario: Tile, range: number): boolean {
  const blocks = (tile: Tile): boolean => (tile.actor ?? enemy) !== enemy || isSolid(tile);
  return stepsBetween(from, mario) >= NEAREST_SHOT && reaches(from, mario, range, blocks);
}

/**
 * Steps to the furthest tile that has a shot at Mario. It backs away only from beside him, or he
 * would have to chase it round the room.
 */
export class LineUpBehavior implements EnemyBehavior {
  constructor(private readonly range: number) {}

  getAction(enemy: TacticalEnemy, world: AdventureWorld): EnemyAction | undefined {
    const mario = world.mario.location;
    const gap = stepsBetween(enemy.location, mario);
    const spots = safeSteps(enemy, world).filter(
      (tile) =>
        stepsBetween(tile, mario) <= Math.max(gap, NEAREST_SHOT) &&
        hasShot(enemy, tile, mario, this.range),
    );
    const to = minBy(spots, (tile) => -stepsBetween(tile, mario));
    if (to) return new EnemyAction("line-up", () => enemy.stepTo(to, world));
    return gap < NEAREST_SHOT ? new EnemyAction("wait") : undefined;
  }
}
