import type { Appearance } from "../game/appearance";

/** Says why the bot chose as it did. The wording has a sentence for each reason. */
export type SimpleReason =
  | "wins"
  | "last-turn"
  | "hounded"
  | "last-resort"
  | "hazard"
  | "hurt"
  | "unsafe"
  | "deadly-way"
  | "gamble"
  | "no-plan"
  | "stuck"
  | "cornered"
  | "pursued"
  | "key-bearer"
  | "key"
  | "captive"
  | "onward"
  | "retreat"
  | "too-small"
  | "mushrooms"
  | "shell"
  | "koopa"
  | "await-koopas"
  | "await-coins"
  | "await-fountain"
  | "wrench"
  | "bottle"
  | "power-water"
  | "health-water"
  | "star"
  | "star-fading"
  | "star-strike"
  | "clear-pipe"
  | "chance"
  | "no-win"
  | "least-harm"
  | "escape"
  | "heal"
  | "gain"
  | "nearer"
  | "timing"
  | "best-stop"
  | "best-badge"
  | "weakest-badge"
  | "good-deal"
  | "no-use";

export type Reason =
  | SimpleReason
  | { readonly savesFor: Appearance; readonly price: number }
  | { readonly winsIn: number }
  | { readonly leavesIn: number }
  /** The choice leads to `defeats` defeats within the next `within` turns. */
  | { readonly defeats: number; readonly within: number };

/** Holds the id of the action that a bot chooses, and its reason. */
export interface Advice {
  readonly id: string;
  readonly reason: Reason;
}
