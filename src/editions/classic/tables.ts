import { ruleTable } from "../../game/content/rules";

// These numbers belong to no one kind. A kind's own numbers stand in its file.

export const FOREST = ruleTable("forest", { regrowth: 0.2 });
export const ENEMIES = ruleTable("enemies", { limit: 12, followRange: 12 });
export const COINS = ruleTable("coins", { limit: 40 });
export const FLOWERS = ruleTable("flower", { chance: 0.2 });
export const RUBBLE = ruleTable("power-star", { coin: 5 });
export const WATER = ruleTable("fountain", { heal: 50, power: 15, maxPower: 45 });
export const RESET = ruleTable("reset", { uses: 1, treeChance: 0.5, plantBonus: 50 });
export const SPEECH = ruleTable("speech", { every: 2, range: 5, chance: 0.3 });
