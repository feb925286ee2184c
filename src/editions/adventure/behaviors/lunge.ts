import { directionTo } from "../../../engine/geometry";
import { reaches } from "../../../game/combat/reach";
import { refTo } from "../../../game/events";
import type { Tile } from "../../../game/types";
import { isSolid } from "../../../game/world/tiles";
import type { AdventureWorld } from "../adventure-world";
import type { TacticalEnemy } from "../enemies/tactical-enemy";
import { fallIfOverPit, wouldFall } from "../rules/forced-moves";
import { strike } from "../rules/strike";
import { isFree, lane } from "../rules/tiles";
import { TelegraphedBehavior } from "./telegraphed";

/** Marks a row, column or diagonal that Mario is on, and rushes down it, striking whoever is there. */
export class LungeBehavior<E extends TacticalEnemy = TacticalEnemy> extends TelegraphedBehavior<E> {
  protected readonly intent = "lunge";

  constructor(
    private readonly length: number,
    restTurns: number,
  ) {
    super(restTurns);
  }

  /** The enemy does not look where it goes, so its lane may end in a pit. */
  protected aim(enemy: E, { mario }: AdventureWorld): readonly Tile[] {
    const { location } = enemy;
    if (!reaches(location, mario.location, this.length, isSolid)) return [];
    const tiles = lane(location, directionTo(location, mario.location), this.length);
    const pitAt = tiles.findIndex((tile) => wouldFall(enemy, tile));
    const run = pitAt < 0 ? tiles : tiles.slice(0, pitAt + 1);
    return run.includes(mario.location) ? run : [];
  }

  protected carryOut(enemy: E, tiles: readonly Tile[], world: AdventureWorld): void {
    const { x, y } = tiles.at(-1) ?? enemy.location;
    world.report({ type: "lunged", actor: refTo(enemy), x, y }, enemy.location);
    for (const tile of tiles) {
      strike(tile, enemy.kind, world);
      // The strike may have set off a bomb, whose blast defeated this enemy.
      if (!enemy.isOnMap) return;
      if (!isFree(tile)) break;
      enemy.moveTo(tile);
      if (wouldFall(enemy, tile)) break;
    }
    fallIfOverPit(enemy, world);
  }
}
