import type { Water, WaterStrength } from "../../game/ground-facts";
import type { Waste } from "../../game/offers";
import type { GameActor } from "../../game/types";
import type { MarioWorld } from "../../game/world/mario-world";

/** A fountain or a bottle. */
export interface WaterSource {
  /** The water of the next portion, or undefined when the source is dry. */
  readonly water: Water | undefined;
  readonly strength: WaterStrength;
  takePortion(world: MarioWorld): void;
}
export const isWaterSource = (entity: object): entity is WaterSource =>
  (entity as Partial<WaterSource>).takePortion !== undefined;

interface WaterEffect {
  /** The HP or the power that a portion would give this drinker now. */
  gain(drinker: GameActor, strength: WaterStrength): number;
  give(drinker: GameActor, gain: number): void;
  /** The reason to give the player when a portion would do nothing. */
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
