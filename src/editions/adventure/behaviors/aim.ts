import { stepsBetween } from "../../../engine/geometry";
import type { Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import type { TacticalEnemy } from "../enemies/tactical-enemy";
import { reportStrike } from "../rules/marks";
import { strike } from "../rules/strike";
import { sidesOf } from "../rules/tiles";
import { TelegraphedBehavior } from "./telegraphed";

/** Gives the tiles that an enemy would mark, or none if it has no shot. */
export type Pattern = (from: Tile, mario: Tile) => readonly Tile[];

/** Marks Mario's tile and the four beside it, from within a range of distances and over any wall. */
export const crossOnMario =
  (nearest: number, furthest: number): Pattern =>
  (from, mario) => {
    const steps = stepsBetween(from, mario);
    if (from.map !== mario.map || steps < nearest || steps > furthest) return [];
    return [mario, ...sidesOf(mario)];
  };

/** Marks the tiles of a pattern, and strikes them on the next turn. */
export class AimBehavior extends TelegraphedBehavior {
  protected readonly intent = "strike";

  constructor(
    private readonly pattern: Pattern,
    restTurns: number,
  ) {
    super(restTurns);
  }

  protected aim(enemy: TacticalEnemy, { mario }: AdventureWorld): readonly Tile[] {
    return this.pattern(enemy.location, mario.location);
  }

  protected carryOut(enemy: TacticalEnemy, tiles: readonly Tile[], world: AdventureWorld): void {
    reportStrike(tiles, enemy, world);
    for (const tile of tiles) strike(tile, enemy.kind, world);
  }
}
