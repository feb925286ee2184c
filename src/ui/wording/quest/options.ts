import type { PickOption } from "../../../game/picks";
import { capitalised } from "../names";
import { badgeCard } from "./badges";
import type { Card } from "./card";
import { dealCard } from "./deals";
import { HEART_RULE, SLOT_RULE, stopCard } from "./stops";

const plainCard = (title: string): Card => ({ title, tags: [], lines: [], details: [] });

/** Words one option of a pick. */
export function cardOf(option: PickOption): Card {
  switch (option.type) {
    case "room":
    case "shop":
    case "bargain":
      return stopCard(option);
    case "badge":
      return { ...badgeCard(option.badge), price: option.price };
    case "power-up": {
      const { id, appearance } = option.powerUp;
      return {
        ...plainCard(capitalised(appearance.name)),
        tags: ["power-up"],
        emblem: "power-up",
        icon: id,
        price: option.price,
        lines: [{ text: capitalised(appearance.about) }],
      };
    }
    case "heart": {
      const lines = [{ text: HEART_RULE }];
      return { ...plainCard("A heart"), emblem: "heart", price: option.price, lines };
    }
    case "slot": {
      const lines = [{ text: SLOT_RULE }];
      return { ...plainCard("A badge slot"), emblem: "badge", price: option.price, lines };
    }
    case "deal":
      return dealCard(option.deal);
    case "give-up": {
      const card = badgeCard(option.badge);
      const { coins } = option;
      return {
        ...card,
        title: coins > 0 ? `Sell ${card.title} for $${coins}` : `Give up ${card.title}`,
      };
    }
    case "pass":
      return plainCard(`Take $${option.coins} instead`);
    case "sell":
      return plainCard("Sell a badge");
    case "back":
      return plainCard("Go back");
    case "leave":
      return plainCard("Leave");
  }
}

/** Gives a price, and by how much Mario falls short of it: "$30, $5 short". */
export const priceText = (price: number, coins: number): string =>
  `$${price}${price > coins ? `, $${price - coins} short` : ""}`;
