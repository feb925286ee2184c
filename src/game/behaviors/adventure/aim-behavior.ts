import type { Enemy } from "../../actors/enemies/enemy";
import { reportStrike } from "../../fight/marks";
import type { Pattern } from "../../fight/patterns";
import { strike } from "../../fight/strike";
import type { Tile } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";
import { ThreatBehavior } from "./threat-behavior";

/** Marks the tiles of a pattern, and then strikes them. */
export class AimBehavior extends ThreatBehavior {
  protected readonly intent = "strike";

  constructor(
    private readonly pattern: Pattern,
    rest: number,
  ) {
    super(rest);
  }

  protected aim(enemy: Enemy, { mario }: MarioWorld): readonly Tile[] {
    return this.pattern(enemy.location, mario.location);
  }

  protected carryOut(enemy: Enemy, tiles: readonly Tile[], world: MarioWorld): void {
    reportStrike(tiles, enemy, world);
    for (const tile of tiles) strike(tile, enemy.kind, world);
  }
}
