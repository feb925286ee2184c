import type { Behavior } from "../../../engine/behavior";
import { samePoint, squaredDistance, stepsBetween } from "../../../engine/geometry";
import { findPath } from "../../../engine/path-finding";
import { DoNothingAction } from "../../actions/do-nothing-action";
import { MoveAction } from "../../actions/moving/move-action";
import type { Enemy } from "../../actors/enemies/enemy";
import type { GameAction, Kingdom, Tile } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

/** Once engaged, closes in on Mario, or waits where it can get no nearer. */
export class FollowBehavior implements Behavior<Kingdom, Enemy> {
  /** It finds its way round things if that takes no more than `range` steps. */
  constructor(private readonly range: number) {}

  getAction(enemy: Enemy, world: MarioWorld): GameAction | undefined {
    if (!enemy.isChasing(world)) return undefined;
    const target = world.mario.location;
    const next = alongPath(enemy, target, this.range) ?? nearer(enemy, target);
    return next ? new MoveAction(enemy, next) : new DoNothingAction();
  }
}

function alongPath(enemy: Enemy, target: Tile, range: number): Tile | undefined {
  const start = enemy.location;
  if (stepsBetween(start, target) > range) return undefined;
  const { map } = start;
  const isGoal = (x: number, y: number): boolean => samePoint({ x, y }, target);
  const step = findPath({
    size: map,
    start,
    isGoal,
    cost: (x, y) => (isGoal(x, y) || map.at(x, y).canActorEnter(enemy) ? 1 : Infinity),
    maxCost: range,
  })?.steps[0];
  return step && !isGoal(step.x, step.y) ? map.at(step.x, step.y) : undefined;
}

function nearer(enemy: Enemy, target: Tile): Tile | undefined {
  const here = enemy.location;
  let best = here;
  for (const tile of here.neighbours) {
    const isNearer = squaredDistance(tile, target) < squaredDistance(best, target);
    if (isNearer && tile.canActorEnter(enemy)) best = tile;
  }
  return best === here ? undefined : best;
}
