import type { TraitName } from "./traits";

/** The part that an entity plays in the picture. Each theme gives every tone a colour. */
export type Tone =
  | "earth"
  | "wood"
  | "stone"
  | "foliage"
  | "pipe"
  | "water"
  | "magic"
  | "heat"
  | "treasure"
  | "hero"
  | "friend"
  | "enemy";

/** Enemies that are alike share a family, and each theme gives every family its own colour. */
export const ENEMY_FAMILIES = ["walker", "turtle", "spiky", "spooky", "artillery"] as const;
export type EnemyFamily = (typeof ENEMY_FAMILIES)[number];

/** How an actor, an item or a ground is shown and spoken of. */
export interface Appearance {
  readonly glyph: string;
  readonly name: string;
  /** The name for a narrow column, if the last word of the full name would be ambiguous. */
  readonly shortName?: string;
  readonly tone: Tone;
  /** The full screen colours an enemy by its family, if it has one, in place of the tone "enemy". */
  readonly family?: EnemyFamily | undefined;
  /** An enemy's trait, which its name and its `about` already tell of. */
  readonly trait?: TraitName;
  /** What it is or does, in a few words, for help, look and labels. */
  readonly about: string;
  /** The letter that names an item in a hotkey. An item without one cannot be picked up. */
  readonly letter?: string;
  /** The verb for the harm that it does: "kicks", "burns". */
  readonly verb?: string;
  /** The verb for using an item that Mario does not eat: "wear". */
  readonly usage?: string;
  /** The lines that it may say. */
  readonly lines?: readonly string[];
  /** A character with a pronoun takes no article: "Bowser", but "the Goomba". */
  readonly pronoun?: "he" | "she";
  /** An uncountable name takes no "a": "killed by lava", but "killed by a Goomba". */
  readonly isUncountable?: boolean;
  /** A plain ground is too ordinary to be named in the label of a step. */
  readonly isPlain?: boolean;
}
