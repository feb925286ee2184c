import type { Behavior } from "../../../engine/behavior";
import { samePoint, squaredDistance, stepsBetween } from "../../../engine/geometry";
import { findPath } from "../../../engine/path-finding";
import { DoNothingAction } from "../../../game/actions/do-nothing-action";
import { MoveAction } from "../../../game/actions/move-action";
import type { GameAction, MarioTypes, Tile } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import type { Enemy } from "../actors/enemy";

/** Once engaged, closes in on Mario, or waits where it can get no nearer. */
export class FollowBehavior implements Behavior<MarioTypes, Enemy> {
  /** The enemy finds its way round obstacles if that takes no more than `range` steps. */
  constructor(private readonly range: number) {}

  getAction(enemy: Enemy, world: MarioWorld): GameAction | undefined {
    if (!enemy.isChasing(world)) return undefined;
    const target = world.mario.location;
    const next = stepOnPath(enemy, target, this.range) ?? nearestStep(enemy, target);
    return next ? new MoveAction(enemy, next) : new DoNothingAction();
  }
}

function stepOnPath(enemy: Enemy, target: Tile, range: number): Tile | undefined {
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

function nearestStep(enemy: Enemy, target: Tile): Tile | undefined {
  const here = enemy.location;
  let best = here;
  for (const tile of here.neighbours) {
    const isNearer = squaredDistance(tile, target) < squaredDistance(best, target);
    if (isNearer && tile.canActorEnter(enemy)) best = tile;
  }
  return best === here ? undefined : best;
}
