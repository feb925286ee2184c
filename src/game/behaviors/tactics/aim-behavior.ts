import { directionTo, stepsBetween, type Direction } from "../../../engine/geometry";
import type { Enemy } from "../../actors/enemy";
import { refer } from "../../events";
import { isSolid, reaches } from "../../fight/reach";
import type { Tile } from "../../kingdom";
import { lane, strike } from "../../tactics/strike";
import type { MarioWorld } from "../../world/mario-world";
import { pointsOf, ThreatBehavior } from "./threat-behavior";

/** The tiles that an enemy would mark, or none if it has no shot. */
export type Pattern = (from: Tile, mario: Tile) => readonly Tile[];

/** The way to Mario, if he is within so many tiles along a clear row or column. */
export function sightLine(from: Tile, mario: Tile, range: number): Direction | undefined {
  const isStraight = from.x === mario.x || from.y === mario.y;
  return isStraight && reaches(from, mario, range, isSolid) ? directionTo(from, mario) : undefined;
}

export const downTheLane =
  (length: number): Pattern =>
  (from, mario) => {
    const way = sightLine(from, mario, length);
    return way ? lane(from, way, length) : [];
  };

/** Mario's tile and the four beside it. It is thrown over any wall. */
export const aroundMario =
  (nearest: number, furthest: number): Pattern =>
  (from, mario) => {
    const steps = stepsBetween(from, mario);
    if (from.map !== mario.map || steps < nearest || steps > furthest) return [];
    return [mario, ...(["n", "e", "s", "w"] as const).flatMap((way) => mario.toward(way) ?? [])];
  };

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
    world.report({ type: "struck", actor: refer(enemy), tiles: pointsOf(tiles) }, enemy.location);
    for (const tile of tiles) strike(tile, enemy.kind, world);
  }
}
