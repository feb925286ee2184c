import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import { breed } from "../../actors/breed";
import type { Enemy } from "../../actors/enemies/enemy";
import { Goomba } from "../../actors/enemies/goomba";
import { reportStrike } from "../../fight/marks";
import { smash, strike } from "../../fight/strike";
import type { Tile } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";
import { isMasonry, leastBy, tilesWithin } from "../../world/tiles";
import { ThreatBehavior } from "./threat-behavior";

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
    const bricks = tilesWithin(location, this.range).filter(
      (tile) => isMasonry(tile) && !tile.actor,
    );
    return [leastBy(bricks, (tile) => squaredDistance(tile, mario)) ?? mario];
  }

  protected carryOut(mage: Enemy, tiles: readonly Tile[], world: MarioWorld): void {
    reportStrike(tiles, mage, world);
    for (const tile of tiles) {
      strike(tile, mage.kind, world);
      if (!isMasonry(tile) || tile.actor) continue;
      smash(tile, world);
      breed(Goomba.nature.kind, tile, world);
    }
  }
}
