import { defineKind } from "../../game/content/kind";
import { Coin, COIN } from "../../game/items/coin";
import { HandcuffKeys, KEY } from "../../game/items/handcuff-keys";
import { SUPER_MUSHROOM, SuperMushroom } from "../../game/items/super-mushroom";
import { Status } from "../../game/status";

export const coin = defineKind(Coin, {
  ...COIN,
  capabilities: [Status.AutoPickUp],
  table: "coins",
  numbers: { value: 1 },
  about: ({ value }) => Coin.worth(value),
});

export const key = defineKind(HandcuffKeys, {
  ...KEY,
  capabilities: [Status.UnlocksHandcuffs, Status.AutoPickUp],
  about: "opens the way on, or frees Peach; keys are taken by stepping on them",
});

export const superMushroom = defineKind(SuperMushroom, {
  ...SUPER_MUSHROOM,
  numbers: { price: 10, heal: 1 },
  about: ({ heal }) => `heals ${heal} ${heal === 1 ? "heart" : "hearts"}`,
  configure: () => ({ bonus: 0 }),
});
