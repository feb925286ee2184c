import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import type { Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { TelegraphedBehavior } from "../behaviors/telegraphed";
import { EnemyAction } from "../rules/enemy-action";
import { strike } from "../rules/strike";
import { minBy } from "../rules/tiles";
import { defineEnemy } from "./define-enemy";
import { Lurker } from "./lurker";

class MontyMole extends Lurker {
  isHidden = true;
}

const canDig = (tile: Tile): boolean => tile.ground.hasCapability(Status.Fertile);

/** Marks Mario's tile from under the ground, if it is dirt. The mole comes up there and rests a while. */
class BurrowBehavior extends TelegraphedBehavior<Lurker> {
  protected readonly intent = "rise";

  constructor(
    private readonly range: number,
    restTurns: number,
  ) {
    super(restTurns);
  }

  override getAction(mole: Lurker, world: AdventureWorld): EnemyAction {
    const hasRested = !mole.isHidden && mole.timer === 0;
    if (hasRested) return new EnemyAction("sink", () => mole.hide(world));
    return super.getAction(mole, world) ?? new EnemyAction("hide");
  }

  protected aim(mole: Lurker, { mario: { location } }: AdventureWorld): Tile[] {
    const isInRange = stepsBetween(mole.location, location) <= this.range;
    return isInRange && canDig(location) ? [location] : [];
  }

  /** If someone still stands on the marked tile after the strike, the mole comes up beside it. */
  protected carryOut(mole: Lurker, tiles: readonly Tile[], world: AdventureWorld): void {
    for (const tile of tiles) {
      strike(tile, mole.kind, world);
      const holes = [tile, ...tile.neighbours].filter(
        (to) => canDig(to) && (to.actor ?? mole) === mole,
      );
      const hole = holes.includes(tile)
        ? tile
        : minBy(holes, (to) => squaredDistance(to, mole.location));
      if (hole) mole.moveTo(hole);
    }
    mole.emerge(world);
  }
}

export const montyMole = defineEnemy(MontyMole, {
  id: "monty-mole",
  glyph: "n",
  name: "Monty Mole",
  verb: "tosses",
  capabilities: [Status.Bounty, Status.PassesWalls],
  numbers: { reach: 4, rest: 2 },
  about: ({ reach }) =>
    `marks Mario's tile within ${reach} if it is dirt, and comes up there; hurt only while it is out`,
  behaviors: ({ reach, rest }) => [new BurrowBehavior(reach, rest)],
});
