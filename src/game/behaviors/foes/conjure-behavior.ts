import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import type { Enemy } from "../../actors/enemy";
import { Goomba } from "../../actors/goomba";
import { refer } from "../../events";
import type { Tile } from "../../kingdom";
import { Status } from "../../status";
import { breed } from "../../tactics/breed";
import { smash, strike } from "../../tactics/strike";
import { leastBy, tilesWithin } from "../../tactics/tiles";
import type { MarioWorld } from "../../world/mario-world";
import { pointsOf, ThreatBehavior } from "../tactics/threat-behavior";

const isBrick = (tile: Tile): boolean => tile.ground.hasCapability(Status.Masonry);

/** Makes a Goomba of the brick nearest Mario. With none in range, the spell is for Mario's own tile. */
export class ConjureBehavior extends ThreatBehavior {
  protected readonly intent = "cast";

  constructor(
    private readonly range: number,
    rest: number,
  ) {
    super(rest);
  }

  protected aim({ location }: Enemy, { mario: { location: mario } }: MarioWorld): Tile[] {
    if (stepsBetween(location, mario) > this.range) return [];
    const bricks = tilesWithin(location, this.range).filter((tile) => isBrick(tile) && !tile.actor);
    return [leastBy(bricks, (tile) => squaredDistance(tile, mario)) ?? mario];
  }

  protected carryOut(mage: Enemy, tiles: readonly Tile[], world: MarioWorld): void {
    world.report({ type: "struck", actor: refer(mage), tiles: pointsOf(tiles) }, mage.location);
    for (const tile of tiles) {
      strike(tile, mage.kind, world);
      if (!isBrick(tile) || tile.actor) continue;
      smash(tile, world);
      breed(Goomba.nature.kind, tile, world);
    }
  }
}
