import type { GameActor } from "./kingdom";

export const WATERS = ["health", "power"] as const;
export type Water = (typeof WATERS)[number];

export interface WaterStrength {
  readonly heal: number;
  readonly power: number;
  readonly maxPower: number;
}

interface WaterEffect {
  /** What a portion would give this drinker now. */
  gain(drinker: GameActor, strength: WaterStrength): number;
  give(drinker: GameActor, gain: number): void;
}

export const WATER_EFFECTS: Readonly<Record<Water, WaterEffect>> = {
  health: {
    gain: ({ hp, maxHp }, { heal }) => Math.min(heal, maxHp - hp),
    give: (drinker, gain) => drinker.heal(gain),
  },
  power: {
    gain: (drinker, { power, maxPower }) => Math.max(0, Math.min(power, maxPower - drinker.power)),
    give: (drinker, gain) => (drinker.power += gain),
  },
};
