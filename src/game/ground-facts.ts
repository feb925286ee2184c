export interface Jump {
  readonly jumpChance: number;
  readonly fallDamage: number;
}

export const WATERS = ["health", "power"] as const;
export type Water = (typeof WATERS)[number];

export interface WaterStrength {
  readonly heal: number;
  readonly power: number;
  readonly maxPower: number;
}

/** What a player can learn by looking at a ground. */
export interface GroundFacts {
  readonly jump?: Jump;
  /** The damage at the end of each turn spent on it. */
  readonly damage?: number;
  readonly fountain?: { readonly water: Water; readonly portions: number; readonly most: number };
  readonly pipe?: { readonly leads: "on" | "back" | "nowhere"; readonly zone?: string };
  /** A Piranha Plant will come out of this pipe as soon as it is free. */
  readonly isGuardDue?: boolean;
  readonly text?: string;
  /** The turns until a device next acts. */
  readonly turnsLeft?: number;
  /** Where an exit leads. */
  readonly label?: string;
}
