import { kind, type Definition } from "../../game/content/kind";
import { Coin } from "../../game/items/coin";
import { FireFlower } from "../../game/items/fire-flower";
import { HandcuffKeys } from "../../game/items/handcuff-keys";
import { SuperMushroom } from "../../game/items/super-mushroom";
import { FIERY } from "../../game/perks/power-ups";
import { Status } from "../../game/status";

const mushroom = kind(SuperMushroom, {
  numbers: { price: 10, heal: 1 },
  fit: ({ heal }) => ({ about: `heals ${heal} ${heal === 1 ? "heart" : "hearts"}`, bonus: 0 }),
});

const flower = kind(FireFlower, {
  numbers: { price: 20 },
  extras: { heal: 0 },
  fit: () => ({ about: "throw fire, which strikes the first in its lane", effect: FIERY }),
});

export const ADVENTURE_STOCK: readonly Definition[] = [mushroom, flower];

export const ADVENTURE_ITEMS: readonly Definition[] = [
  kind(Coin, {
    table: "coins",
    numbers: { value: 1 },
    fit: ({ value }) => ({ about: Coin.worth(value), capabilities: [Status.TakenInPassing] }),
  }),
  kind(HandcuffKeys, {
    fit: () => ({ about: "step on it to take it", capabilities: [Status.TakenInPassing] }),
  }),
  mushroom,
  flower,
];
