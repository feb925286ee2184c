import type { Behavior } from "../../../engine/behavior";
import { neighboursOf, squaredDistance, STEPS, type Point } from "../../../engine/geometry";
import type { WalkField } from "../../../engine/walk-field";
import type { GameActor, MarioTypes, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { EnemyAction } from "../rules/enemy-action";
import { mayBeTrap } from "../rules/roles";

/**
 * Steps to the free, unmarked tile with the shortest walk to Mario, but never to one with a longer
 * walk than the present tile's. Ties go to the nearest as the crow flies, then clockwise from north.
 */
export class ChaseBehavior implements Behavior<MarioTypes, GameActor> {
  getAction(chaser: GameActor, world: AdventureWorld): EnemyAction | undefined {
    const step = stepToward(world.mario.location, chaser, world);
    return step && stepAction(chaser, step);
  }
}

/** The tile to which a chaser steps on its way to a target, if it has one. */
export function stepToward(
  target: Tile,
  chaser: GameActor,
  world: AdventureWorld,
): Tile | undefined {
  const here = chaser.location;
  if (here.map !== target.map) return undefined;
  const zone = world.zoneOf(here);
  const walks = zone.walksTo(target, chaser);
  let shortest = stepsFromHere(here, walks);
  let nearest = Infinity;
  let best: Tile | undefined;
  for (const step of shortest < Infinity ? STEPS : []) {
    const x = here.x + step.x;
    const y = here.y + step.y;
    const walk = walks.stepsFrom(x, y, shortest);
    const distance = squaredDistance({ x, y }, target);
    if (walk > shortest || (walk === shortest && distance >= nearest)) continue;
    const tile = zone.at(x, y);
    if (tile.actor || zone.isMarked(tile) || leadsIntoPit(tile, chaser)) continue;
    best = tile;
    shortest = walk;
    nearest = distance;
  }
  return best;
}

/** The tiles beside an enemy that it is willing to step to: free, unmarked, and no way into a pit. */
export const safeSteps = (enemy: GameActor, world: AdventureWorld): Tile[] =>
  enemy.location
    .neighboursOpenTo(enemy)
    .filter((tile) => !world.isMarked(tile) && !leadsIntoPit(tile, enemy));

const stepAction = (chaser: GameActor, to: Tile): EnemyAction =>
  new EnemyAction("chase", (world) => chaser.stepTo(to, world));

/** Chasers avoid steps that slide into a pit, or enemies on ice would defeat themselves. */
const leadsIntoPit = (tile: Tile, chaser: GameActor): boolean =>
  mayBeTrap(tile.ground) && tile.ground.isTrapFor(chaser, tile);

/** A chaser may have been shoved onto a tile that no walk crosses, such as a sign. */
function stepsFromHere(here: Point, walks: WalkField): number {
  const own = walks.stepsFrom(here.x, here.y);
  return own < Infinity
    ? own
    : 1 + Math.min(...neighboursOf(here).map(({ x, y }) => walks.stepsFrom(x, y)));
}
