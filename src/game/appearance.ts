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
  readonly tone: Tone;
  /** What it is or does, in a few words, for help, look and labels. */
  readonly about: string;
  /** A name of its own takes no article: "Bowser", but "the Goomba". */
  readonly isNamed?: boolean;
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
  readonly fountain?: { readonly water: Water; readonly portions: number };
  readonly pipe?: { readonly leads: "on" | "back" | "nowhere" };
  readonly text?: string;
}
