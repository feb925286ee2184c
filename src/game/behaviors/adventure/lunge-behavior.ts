import { directionTo } from "../../../engine/geometry";
import type { Enemy } from "../../actors/enemies/enemy";
import { refer } from "../../events";
import { reaches } from "../../fight/reach";
import { dropIfUnheld, wouldFall } from "../../fight/slide";
import { strike } from "../../fight/strike";
import type { Tile } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";
import { isFree, isSolid, lane } from "../../world/tiles";
import { ThreatBehavior } from "./threat-behavior";

/** Marks a row, column or diagonal that has Mario on it, and rushes down it, striking whoever is there. */
export class LungeBehavior<E extends Enemy = Enemy> extends ThreatBehavior<E> {
  protected readonly intent = "lunge";

  constructor(
    protected readonly length: number,
    rest: number,
  ) {
    super(rest);
  }

  /** It does not look where it goes, so the lane may end in a pit. */
  protected aim(enemy: E, { mario }: MarioWorld): readonly Tile[] {
    const { location } = enemy;
    if (!reaches(location, mario.location, this.length, isSolid)) return [];
    const tiles = lane(location, directionTo(location, mario.location), this.length);
    const pit = tiles.findIndex((tile) => wouldFall(enemy, tile));
    const run = pit < 0 ? tiles : tiles.slice(0, pit + 1);
    return run.includes(mario.location) ? run : [];
  }

  protected carryOut(enemy: E, tiles: readonly Tile[], world: MarioWorld): void {
    const { x, y } = tiles.at(-1) ?? enemy.location;
    world.report({ type: "lunged", actor: refer(enemy), x, y }, enemy.location);
    for (const tile of tiles) {
      strike(tile, enemy.kind, world);
      // What it struck may have been a bomb.
      if (!enemy.isOnMap) return;
      if (!isFree(tile)) break;
      enemy.moveTo(tile);
      if (wouldFall(enemy, tile)) break;
    }
    dropIfUnheld(enemy, world);
  }
}
