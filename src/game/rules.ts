/**
 * Every number of the game. A world file overrides one by its name in kebab case.
 * The name also sets its range: see `worlds/rule-overrides.ts`.
 */
export const DEFAULT_RULES = {
  mario: { hp: 100, coins: 0, damage: 5, hitChance: 0.5 },
  goomba: { hp: 20, damage: 10, hitChance: 0.5, leaveChance: 0.1 },
  koopa: { hp: 100, damage: 30, hitChance: 0.5 },
  flyingKoopa: { hp: 150, damage: 30, hitChance: 0.5 },
  piranhaPlant: { hp: 150, damage: 90, hitChance: 0.5 },
  bowser: { hp: 500, damage: 80, hitChance: 0.5 },

  wall: { jumpChance: 0.8, fallDamage: 20 },
  sprout: { jumpChance: 0.9, fallDamage: 10, turns: 10, spawnChance: 0.1 },
  sapling: { jumpChance: 0.8, fallDamage: 20, turns: 10, coinChance: 0.1 },
  mature: {
    jumpChance: 0.7,
    fallDamage: 30,
    spawnChance: 0.15,
    flyingChance: 0.5,
    seedEvery: 5,
    witherChance: 0.2,
  },
  forest: { regrowth: 0.2 },
  enemies: { limit: 12, followRange: 12 },
  coins: { limit: 40, value: 20 },
  lava: { damage: 15 },
  fire: { damage: 20, turns: 3 },

  wrench: { price: 200, damage: 50, hitChance: 0.8 },
  superMushroom: { price: 400, bonus: 50 },
  powerStar: { price: 600, fadesAfter: 10, turns: 10, heal: 200, coin: 5 },
  flower: { chance: 0.2, wiltsAfter: 40, turns: 20 },
  fountain: { portions: 10, refillAfter: 5, heal: 50, power: 15, maxPower: 45 },
  bottle: { portions: 5 },

  reset: { uses: 1, treeChance: 0.5, plantBonus: 50 },
  speech: { every: 2, range: 5, chance: 0.3 },
};

export type Rules = {
  readonly [Table in keyof typeof DEFAULT_RULES]: Readonly<(typeof DEFAULT_RULES)[Table]>;
};
