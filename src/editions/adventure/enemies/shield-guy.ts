import { squaredDistance } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import type { Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { BiteBehavior } from "../behaviors/bite";
import { ChaseBehavior, safeSteps, stepToward } from "../behaviors/chase";
import { EnemyAction } from "../rules/enemy-action";
import { canBeShielded } from "../rules/shield";
import { minBy, tilesWithin } from "../rules/tiles";
import { defineEnemy } from "./define-enemy";
import { TacticalEnemy, type EnemyBehavior } from "./tactical-enemy";

/** It looks for an enemy to shield no further off than this. */
const SIGHT = 6;

const holdsWard = ({ actor }: Tile): boolean => actor !== undefined && canBeShielded(actor);
const wardsBeside = (tile: Tile): number => tile.neighbours.filter(holdsWard).length;

/**
 * Takes the tile that shields the most enemies, and of those the nearest to Mario, so that it keeps
 * up with a pack. If no step shields any, it makes for the nearest one.
 */
class GuardBehavior implements EnemyBehavior {
  getAction(guard: TacticalEnemy, world: AdventureWorld): EnemyAction | undefined {
    const here = guard.location;
    const tiles = [here, ...safeSteps(guard, world)];
    const most = Math.max(...tiles.map(wardsBeside));
    const posts = tiles.filter((tile) => wardsBeside(tile) === most);
    const to =
      most > 0
        ? minBy(posts, (tile) => squaredDistance(tile, world.mario.location))
        : stepToWard(guard, world);
    if (!to) return undefined;
    return new EnemyAction("guard", () => {
      if (to !== here) guard.stepTo(to, world);
    });
  }
}

function stepToWard(guard: TacticalEnemy, world: AdventureWorld): Tile | undefined {
  const here = guard.location;
  const ward = minBy(tilesWithin(here, SIGHT).filter(holdsWard), (tile) =>
    squaredDistance(tile, here),
  );
  return ward && stepToward(ward, guard, world);
}

export const shieldGuy = defineEnemy(TacticalEnemy, {
  id: "shield-guy",
  glyph: "h",
  name: "Shield Guy",
  family: "turtle",
  verb: "bashes",
  capabilities: [Status.ShieldsNeighbours, Status.Bounty, Status.HarmsOnlyMario],
  numbers: { reach: 1 },
  about: "bites; enemies beside it take no stomp or strike, so shove them apart or defeat it first",
  behaviors: ({ reach }) => [new BiteBehavior(reach), new GuardBehavior(), new ChaseBehavior()],
});
