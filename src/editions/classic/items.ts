import { kind, type Definition } from "../../game/content/kind";
import type { Effect } from "../../game/effects";
import { Bottle } from "../../game/items/bottle";
import { Coin } from "../../game/items/coin";
import { Fire } from "../../game/items/fire";
import { FireFlower } from "../../game/items/fire-flower";
import { HandcuffKeys } from "../../game/items/handcuff-keys";
import { PowerStar } from "../../game/items/power-star";
import { SuperMushroom } from "../../game/items/super-mushroom";
import { Wrench } from "../../game/items/wrench";
import { Status } from "../../game/status";
import { WATER } from "./tables";

const TALL: Effect = {
  name: "tall",
  grants: [Status.Tall],
  about: "every jump will succeed until he is hurt",
  endsWhenHurt: true,
};
const INVINCIBLE: Effect = {
  name: "invincible",
  grants: [Status.Invincible],
  about: "nothing hurts him and any hit of his wins",
};
const FIERY: Effect = { name: "fiery", grants: [Status.Fiery], about: "his hits leave fire" };

const wrench = kind(Wrench, {
  numbers: { price: 200, damage: 50, hitChance: 0.8 },
  fit: ({ damage }) => ({
    about: `${damage} damage; smashes shells`,
    capabilities: [Status.BreaksKoopaShell],
  }),
});

const mushroom = kind(SuperMushroom, {
  numbers: { price: 400, bonus: 50 },
  extras: { heal: Infinity },
  fit: ({ bonus, heal }) => ({
    about: `+${bonus} max HP, ${heal === Infinity ? "full heal" : `heals ${heal}`}, sure jumps`,
    effect: TALL,
  }),
});

const star = kind(PowerStar, {
  numbers: { price: 600, fadesAfter: 10, turns: 10, heal: 200 },
  fit: ({ heal, turns, fadesAfter }) => ({
    about: `heals ${heal}, invincible for ${turns} turns`,
    effect: INVINCIBLE,
    lifetime: fadesAfter,
  }),
});

const bottle = kind(Bottle, {
  numbers: { portions: 5 },
  extras: { price: 0 },
  fit: (_, rules) => ({ about: "fill it on a fountain", strength: rules.of(WATER) }),
});

export const CLASSIC_STOCK: readonly Definition[] = [wrench, mushroom, star, bottle];

export const CLASSIC_ITEMS: readonly Definition[] = [
  kind(Coin, {
    table: "coins",
    numbers: { value: 20 },
    fit: ({ value }) => ({ about: Coin.worth(value) }),
  }),
  wrench,
  mushroom,
  star,
  kind(FireFlower, {
    table: "flower",
    numbers: { wiltsAfter: 40, turns: 20 },
    extras: { heal: 0 },
    fit: ({ turns, wiltsAfter }) => ({
      about: `hits leave fire for ${turns} turns`,
      effect: FIERY,
      lifetime: wiltsAfter,
    }),
  }),
  bottle,
  kind(HandcuffKeys, { fit: () => ({ about: "unlocks Peach's handcuffs" }) }),
  kind(Fire, {
    numbers: { damage: 20, turns: 3 },
    fit: ({ damage }) => ({ about: `deals ${damage} a turn` }),
  }),
];
