import type { Direction, Point } from "../engine/geometry";
import type { Appearance } from "./appearance";
import type { Jump, Water } from "./ground-facts";
import type { Threat } from "./forecast";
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
