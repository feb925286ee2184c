import type { Direction, Point } from "../engine/geometry";
import type { Appearance, Jump, Water } from "./appearance";
import type { GameEvent } from "./events";
import type { GoalName } from "./objectives";
import type { PickOption } from "./picks";

/** What a choice on the menu will do, as plain data from which front ends word its label. */
export type Offer = Readonly<
  | { type: "move"; direction: Direction; ground: Appearance; hazard?: Threat | undefined }
  | { type: "trample"; direction: Direction; ground: Appearance }
  | { type: "swap"; direction: Direction; target: Appearance }
  | ({ type: "jump"; direction: Direction; ground: Appearance } & Jump)
  | { type: "attack"; direction: Direction; target: Appearance; hitChance: number; damage: number }
  | { type: "smash"; direction: Direction; target: Appearance; leaves: Appearance | undefined }
  | {
      type: "leap";
      direction: Direction;
      to: Point;
      ground: Appearance;
      target: Appearance | undefined;
      isGlide?: true;
    }
  | { type: "shove"; direction: Direction; target: Appearance }
  | { type: "throw"; missile: Missile; direction: Direction }
  | { type: "open"; way: Direction; target: Appearance; tool: Appearance; leaves: Appearance }
  | { type: "restart"; usesLeft: number }
  | { type: "choose"; option: PickOption; balance: number }
  | { type: "wait" }
  | { type: "reset"; usesLeft: number; treeChance: number }
  | { type: "pickup"; item: Appearance; amount?: number; rule?: string; waste?: Waste | undefined }
  | { type: "drop"; item: Appearance }
  | { type: "consume"; item: Appearance; waste?: Waste | undefined }
  | {
      type: "buy";
      item: Appearance;
      price: number;
      balance: number;
      rule?: string;
      waste?: Waste | undefined;
    }
  | { type: "talk"; target: Appearance }
  | { type: "rescue"; target: Appearance }
  | { type: "warp"; zone: string }
  | { type: "fill"; water: Water; portions: number; waste?: Waste | undefined }
  | { type: "drink"; water: Water; gain: number; waste?: Waste | undefined }
>;

/** Why a choice would give Mario nothing. It stays allowed, and its label warns. */
export type Waste = "full-health" | "full-power" | "has-effect" | "has-item";

export const wasteOf = (offer: Offer): Waste | undefined =>
  "waste" in offer ? offer.waste : undefined;

/** What goes down the lane of a throw. */
export type Missile = "fire" | "ice" | "tongue" | "egg" | "dash";

/** The first word of an action's id. */
export type DirectedVerb = "move" | "jump" | "attack" | "smash" | "shove" | "leap" | "throw";
export type ItemVerb = "pickup" | "consume" | "drop" | "buy";
export type SimpleVerb = "wait" | "reset" | "talk" | "rescue" | "warp" | "fill" | "drink";
export type Verb = DirectedVerb | ItemVerb | SimpleVerb | "choose";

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
  readonly preview?: Preview;
  /** The harm depends on what a block holds, and may not come. */
  readonly isWorstCase?: boolean;
}

/** A bred enemy or a bullet adds nothing to the score. */
export type UncountedDefeat = "bred" | "bullet";

interface Preview {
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
