import type { Direction } from "../engine/geometry";
import type { Jump } from "./appearance";
import type { Water } from "./water";

/** Says that Mario may not live to see the next menu, and what would hit hardest. */
export interface Danger {
  readonly cause: string;
  readonly damage: number;
}

/** What a choice on the menu will do, as plain data from which front ends word its label. */
export type Offer = Readonly<
  | { type: "move"; direction: Direction; ground: string; damage: number; tramples: boolean }
  | { type: "swap"; direction: Direction; target: string }
  | ({ type: "jump"; direction: Direction; ground: string } & Jump)
  | { type: "attack"; direction: Direction; target: string; hitChance: number; damage: number }
  | { type: "smash"; direction: Direction; target: string }
  | { type: "wait" }
  | { type: "reset"; usesLeft: number }
  | { type: "pickup"; item: string; amount?: number }
  | { type: "drop"; item: string }
  | { type: "consume"; item: string; effect: string }
  | { type: "buy"; item: string; price: number; balance: number }
  | { type: "talk"; target: string }
  | { type: "rescue"; target: string }
  | { type: "warp"; zone: string }
  | { type: "fill"; water: Water; portions: number }
  | { type: "drink"; water: Water; gain: number }
>;
