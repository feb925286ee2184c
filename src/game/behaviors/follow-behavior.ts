import type { Action } from "../../engine/action";
import type { Behavior } from "../../engine/behavior";
import { samePoint, squaredDistance, stepsBetween } from "../../engine/geometry";
import { findPath } from "../../engine/path-finding";
import { DoNothingAction } from "../actions/do-nothing-action";
import { MoveAction } from "../actions/move-action";
import type { Enemy } from "../actors/enemy";
import type { Kingdom, Tile } from "../kingdom";
import type { MarioWorld } from "../mario-world";

/** Once engaged, closes in on Mario, or waits where it can get no nearer. */
export class FollowBehavior implements Behavior<Kingdom> {
  constructor(private readonly enemy: Enemy) {}

  getAction(world: MarioWorld): Action<Kingdom> | undefined {
    if (!this.enemy.isChasing(world)) return undefined;
    const target = world.mario.location;
    const next = this.alongPath(target, world.rules.enemies.followRange) ?? this.nearer(target);
    return next ? new MoveAction(this.enemy, next) : new DoNothingAction();
  }

  private alongPath(target: Tile, range: number): Tile | undefined {
    const start = this.enemy.location;
    if (stepsBetween(start, target) > range) return undefined;
    const { map } = start;
    const isGoal = (x: number, y: number): boolean => samePoint({ x, y }, target);
    const step = findPath({
      size: map,
      start,
      isGoal,
      cost: (x, y) => (isGoal(x, y) || map.at(x, y).canActorEnter(this.enemy) ? 1 : Infinity),
      maxCost: range,
    })?.steps[0];
    return step && !isGoal(step.x, step.y) ? map.at(step.x, step.y) : undefined;
  }

  private nearer(target: Tile): Tile | undefined {
    const here = this.enemy.location;
    let best = here;
    for (const tile of here.neighbours) {
      const isNearer = squaredDistance(tile, target) < squaredDistance(best, target);
      if (isNearer && tile.canActorEnter(this.enemy)) best = tile;
    }
    return best === here ? undefined : best;
  }
}
