import { defineKind } from "../../../game/content/kind";
import { Coin, COIN } from "../../../game/items/coin";
import { HandcuffKeys, KEY } from "../../../game/items/handcuff-keys";

export const coin = defineKind(Coin, {
  ...COIN,
  table: "coins",
  numbers: { value: 20 },
  about: ({ value }) => Coin.worth(value),
});

export const key = defineKind(HandcuffKeys, { ...KEY, about: "unlocks Peach's handcuffs" });
