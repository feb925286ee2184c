import { defineKind } from "../../../game/content/kind";
import type { Effect } from "../../../game/effects";
import { POWER_STAR, PowerStar } from "../../../game/items/power-star";
import { FIRE_FLOWER, PowerUp } from "../../../game/items/power-up";
import { SUPER_MUSHROOM, SuperMushroom } from "../../../game/items/super-mushroom";
import { Status } from "../../../game/status";

const TALL: Effect = {
  name: "tall",
  grants: [Status.Tall],
  about: "every jump will succeed until he is hurt",
  endsWhenHurt: () => true,
};

export const superMushroom = defineKind(SuperMushroom, {
  ...SUPER_MUSHROOM,
  numbers: { price: 400, bonus: 50 },
  extraNumbers: { heal: Infinity },
  about: ({ bonus, heal }) =>
    `+${bonus} max HP, ${heal === Infinity ? "full heal" : `heals ${heal}`}, sure jumps`,
  configure: () => ({ effect: TALL }),
});

const INVINCIBLE: Effect = {
  name: "invincible",
  grants: [Status.Invincible],
  about: "nothing hurts him and any hit of his wins",
};

export const powerStar = defineKind(PowerStar, {
  ...POWER_STAR,
  numbers: { price: 600, fadesAfter: 10, turns: 10, heal: 200 },
  about: ({ heal, turns }) => `heals ${heal}, invincible for ${turns} turns`,
  configure: ({ fadesAfter }) => ({ effect: INVINCIBLE, lifetime: fadesAfter }),
});

const FIERY: Effect = { name: "fiery", grants: [Status.Fiery], about: "his hits leave fire" };

export const fireFlower = defineKind(PowerUp, {
  ...FIRE_FLOWER,
  table: "flower",
  numbers: { wiltsAfter: 40, turns: 20 },
  extraNumbers: { heal: 0 },
  about: ({ turns }) => `hits leave fire for ${turns} turns`,
  configure: ({ wiltsAfter }) => ({ effect: FIERY, lifetime: wiltsAfter }),
});
