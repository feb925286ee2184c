import type { GameActor } from "./kingdom";
import type { Rules } from "./rules";

export const WATERS = ["health", "power"] as const;
export type Water = (typeof WATERS)[number];

interface WaterEffect {
  /** What a portion would give this drinker now. */
  gain(drinker: GameActor, rules: Rules): number;
  give(drinker: GameActor, gain: number): void;
}

export const WATER_EFFECTS: Readonly<Record<Water, WaterEffect>> = {
  health: {
    gain: ({ hp, maxHp }, { fountain }) => Math.min(fountain.heal, maxHp - hp),
    give: (drinker, gain) => drinker.heal(gain),
  },
  power: {
    gain: ({ power }, { fountain }) =>
      Math.max(0, Math.min(fountain.power, fountain.maxPower - power)),
    give: (drinker, gain) => (drinker.power += gain),
  },
};
