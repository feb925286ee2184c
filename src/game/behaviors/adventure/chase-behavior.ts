import type { Behavior } from "../../../engine/behavior";
import { around, squaredDistance, STEPS, type Point } from "../../../engine/geometry";
import type { WalkField } from "../../../engine/walk-field";
import { Deed, type IntendedAction } from "../../actions/intent";
import type { GameActor, Kingdom, Tile } from "../../kingdom";
import { isTreacherous } from "../../roles/ground-roles";
import type { MarioWorld } from "../../world/mario-world";

/**
 * Steps to the free, unmarked tile with the shortest walk to Mario, but never to one with a longer
 * walk than its own. Ties go to the nearest as the crow flies, then to the first from north.
 */
export class ChaseBehavior implements Behavior<Kingdom, GameActor> {
  getAction(enemy: GameActor, world: MarioWorld): IntendedAction | undefined {
    const here = enemy.location;
    const target = world.mario.location;
    if (here.map !== target.map) return undefined;
    const zone = world.zoneOf(here);
    const walks = zone.walksTo(target, enemy);
    let shortest = ownWalk(here, walks);
    let nearest = Infinity;
    let best: Tile | undefined;
    for (const step of shortest < Infinity ? STEPS : []) {
      const x = here.x + step.x;
      const y = here.y + step.y;
      const walk = walks.stepsFrom(x, y, shortest);
      const distance = squaredDistance({ x, y }, target);
      if (walk > shortest || (walk === shortest && distance >= nearest)) continue;
      const tile = zone.at(x, y);
      if (tile.actor || zone.isMarked(tile) || isTrap(tile, enemy)) continue;
      best = tile;
      shortest = walk;
      nearest = distance;
    }
    return best && chase(enemy, best);
  }
}

const chase = (enemy: GameActor, to: Tile): Deed =>
  new Deed("chase", (world) => enemy.stepTo(to, world));

/** Or a level of ice would clear itself. */
const isTrap = (tile: Tile, enemy: GameActor): boolean =>
  isTreacherous(tile.ground) && tile.ground.isTrapFor(enemy, tile);

/** It may have been shoved onto a tile that it would never walk onto, such as a sign. */
function ownWalk(here: Point, walks: WalkField): number {
  const own = walks.stepsFrom(here.x, here.y);
  return own < Infinity
    ? own
    : 1 + Math.min(...around(here).map(({ x, y }) => walks.stepsFrom(x, y)));
}
