import type { Point } from "../engine/geometry";
import type { Appearance } from "./appearance";
import type { GameEvent } from "./events";
import type { GoalName } from "./objectives";

/** The most that one thing can do to Mario in a turn. */
export interface Threat {
  readonly source: Appearance;
  readonly damage: number;
}

/** What a choice can cost before the next menu. */
export interface Forecast {
  /** The most damage that Mario can take. */
  readonly harm: number;
  /** What would hit hardest. */
  readonly source?: Appearance | undefined;
  /** The source is a ground, such as a pit, and not an enemy. */
  readonly isFromGround?: boolean | undefined;
  /** An enemy that first pulls or shoves Mario to where he is hurt. */
  readonly movedBy?: Appearance | undefined;
  /** A heavy risk is half of Mario's HP or more, and a deadly one is all of it. */
  readonly risk: "none" | "light" | "heavy" | "deadly";
  /** Without dice, the forecast knows all that will happen, and `harm` is exact. */
  readonly preview?: ExactResult;
  /** The harm depends on what a block holds, and may not come. */
  readonly isWorstCase?: boolean;
}

/** A bred enemy or a bullet adds nothing to the score. */
export type UncountedDefeat = "bred" | "bullet";

/** What a choice does when it is played on a copy. */
interface ExactResult {
  readonly defeats: number;
  readonly uncountedDefeats: readonly UncountedDefeat[];
  readonly wins: boolean;
  /** Mario is hit, but a badge blocks the blow. */
  readonly isBlocked: boolean;
  /** The goal that the choice fails, if it does. That ends the room, and is no win. */
  readonly fails?: GoalName | undefined;
  /** The choice wins only a level, and another follows. */
  readonly leaves: boolean;
  readonly leftBehind: LeftBehind | undefined;
  readonly events: readonly GameEvent[];
  /** Where Mario ends up. */
  readonly at: Point;
}

/** What Mario could have had for free in a level that he leaves for good. */
export interface LeftBehind {
  readonly items: readonly {
    readonly kind: string;
    readonly appearance: Appearance;
    readonly isBadge: boolean;
  }[];
  /** The value of the loose coins, which are not among the items. */
  readonly coins: number;
}
