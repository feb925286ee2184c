import { directionTo, stepsBetween, type Direction } from "../../engine/geometry";
import type { Tile } from "../kingdom";
import { isSolid, lane, sidesOf } from "../world/tiles";
import { reaches } from "./reach";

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
    return [mario, ...sidesOf(mario)];
  };
