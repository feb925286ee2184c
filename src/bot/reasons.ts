import type { Appearance } from "../game/appearance";

/** Why the bot chose as it did. The wording has a sentence for each. */
export type Motive =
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
  | "chance";

export type Reason = Motive | { readonly savesFor: Appearance; readonly price: number };
