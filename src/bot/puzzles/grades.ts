import type { Grade } from "../../playthrough/puzzle-grades";
import type { RoomSpec } from "./drafts";

// Every number here decides which puzzle a seed gives, so none may change.

export interface GradeSpec extends RoomSpec {
  readonly par: readonly [least: number, most: number];
  /** The solution stomps, shoves or defeats something in at least this many turns. */
  readonly attacks: number;
  /** Along the solution, Mario has at least this many safe moves in an average turn. */
  readonly options: number;
  /** Whether a player who looks only two turns ahead must fail. */
  readonly needsForesight: boolean;
  /** A room with more states than this is dropped, as too slow to grade and too loose to enjoy. */
  readonly states: number;
  /** A theme gets this many climbs, so that those which are hard to use still come up. */
  readonly climbs: number;
}

export const GRADE_SPECS: Readonly<Record<Grade, GradeSpec>> = {
  easy: {
    sizes: [
      [5, 3],
      [6, 3],
      [4, 4],
      [5, 4],
    ],
    enemies: [2, 3],
    par: [4, 6],
    attacks: 2,
    options: 2.5,
    needsForesight: false,
    states: 100,
    climbs: 4,
  },
  medium: {
    sizes: [
      [5, 3],
      [6, 3],
      [4, 4],
      [5, 4],
    ],
    enemies: [3, 4],
    par: [5, 8],
    attacks: 2,
    options: 2,
    needsForesight: true,
    states: 110,
    climbs: 1,
  },
  hard: {
    sizes: [
      [6, 3],
      [7, 3],
      [5, 4],
      [6, 4],
    ],
    enemies: [3, 4],
    par: [10, 14],
    attacks: 4,
    options: 2.5,
    needsForesight: true,
    states: 400,
    climbs: 6,
  },
};
