import type { GameActor } from "./kingdom";
import type { Waste } from "./offers";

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
  /** The reason why a portion gives nothing, when it does not. */
  readonly waste: Waste;
}

export const WATER_EFFECTS: Readonly<Record<Water, WaterEffect>> = {
  health: {
    gain: ({ hp, maxHp }, { heal }) => Math.min(heal, maxHp - hp),
    give: (drinker, gain) => drinker.heal(gain),
    waste: "full-health",
  },
  power: {
    gain: (drinker, { power, maxPower }) => Math.max(0, Math.min(power, maxPower - drinker.power)),
    give: (drinker, gain) => (drinker.power += gain),
    waste: "full-power",
  },
};
