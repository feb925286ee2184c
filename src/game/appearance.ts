import type { Water } from "./water";

/** The part that a thing plays in the picture. Each theme gives it a colour. */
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

export interface Appearance {
  readonly glyph: string;
  readonly name: string;
  /** For a small cell, where the last word of its name would not tell it from others. */
  readonly shortName?: string;
  readonly tone: Tone;
  /** What it is or does, in a few words, for help, look and labels. */
  readonly about: string;
  /** Names an item in a hotkey. One without a letter cannot be picked up. */
  readonly letter?: string;
  /** How its harm is told: "kicks", "burns". */
  readonly verb?: string;
  /** What Mario does with an item that he does not eat: "wear". */
  readonly usage?: string;
  /** What it may say. */
  readonly lines?: readonly string[];
  /** Someone with a name of their own takes no article: "Bowser", but "the Goomba". */
  readonly pronoun?: "he" | "she";
  /** It is not counted: "killed by lava", but "by a Goomba". */
  readonly isMass?: boolean;
  /** A ground too ordinary to be named in a step's label. */
  readonly isPlain?: boolean;
}

export interface Jump {
  readonly jumpChance: number;
  readonly fallDamage: number;
}

/** What anyone can see of a ground. */
export interface GroundFacts {
  readonly jump?: Jump;
  /** Dealt at the end of each turn spent on it. */
  readonly damage?: number;
  readonly fountain?: { readonly water: Water; readonly portions: number; readonly most: number };
  readonly pipe?: { readonly leads: "on" | "back" | "nowhere"; readonly zone?: string };
  /** A plant will come out of it at the first chance. */
  readonly isGuardDue?: boolean;
  readonly text?: string;
  /** Until a device next does something. */
  readonly turnsLeft?: number;
  /** Where an exit leads. */
  readonly label?: string;
}
