import { OFFSETS, squaredDistance, type Point } from "../../../engine/geometry";
import { isSolid } from "../../../game/world/tiles";
import type { AdventureWorld } from "../adventure-world";
import type { EnemyBehavior, TacticalEnemy } from "../enemies/tactical-enemy";
import { EnemyAction } from "../rules/enemy-action";
import { minBy } from "../rules/tiles";

/** Goes straight for Mario through any wall, but keeps off marks and pipes. */
export class HauntBehavior implements EnemyBehavior {
  getAction(ghost: TacticalEnemy, world: AdventureWorld): EnemyAction | undefined {
    const here = ghost.location;
    const there = world.mario.location;
    if (here.map !== there.map) return undefined;
    const ways = here.neighbours.filter(
      (tile) =>
        !tile.actor && !world.isMarked(tile) && (isSolid(tile) || tile.canActorEnter(ghost)),
    );
    const to = minBy([here, ...ways], (tile) => squaredDistance(tile, there));
    return to && to !== here ? new EnemyAction("chase", () => ghost.moveTo(to)) : undefined;
  }
}

/** A ghost that hides its face from Mario. */
interface ShyGhost {
  readonly location: Point;
  readonly isHidden: boolean;
  hide(world: AdventureWorld): void;
  emerge(world: AdventureWorld): void;
}

/** Hides a ghost if Mario has stepped or leapt toward it, and brings it out if he went another way. */
export function shyFromMario(ghost: ShyGhost, world: AdventureWorld): void {
  const isFaced = hasMovedToward(ghost.location, world) ?? ghost.isHidden;
  if (isFaced === ghost.isHidden) return;
  if (isFaced) ghost.hide(world);
  else ghost.emerge(world);
}

/** Whether Mario's step or leap in this turn was toward a tile, or undefined if he made neither. */
function hasMovedToward({ x, y }: Point, { events, mario }: AdventureWorld): boolean | undefined {
  const way = events.pending.find((it) => it.type === "moved" || it.type === "leapt")?.direction;
  if (!way) return undefined;
  return OFFSETS[way].x * (x - mario.location.x) + OFFSETS[way].y * (y - mario.location.y) > 0;
}
