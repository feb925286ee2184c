import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import { breed } from "../../actors/breed";
import type { Enemy } from "../../actors/enemies/enemy";
import { Goomba } from "../../actors/enemies/goomba";
import { refer } from "../../events";
import { pointsOf } from "../../fight/marks";
import { smash, strike } from "../../fight/strike";
import type { Tile } from "../../kingdom";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { leastBy, tilesWithin } from "../../world/tiles";
import { ThreatBehavior } from "./threat-behavior";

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
