import type { PickOption, Reward, RoomEnemy, Terms } from "../../../game/picks";
import { count } from "../names";
import type { Label } from "./label";

/** Words one option of a pick. */
export function optionLabel(option: PickOption): Label {
  const { action, terms } = optionText(option);
  const price = "price" in option && option.price !== undefined ? ` for $${option.price}` : "";
  return { action: action + price, terms, brief: action };
}

function optionText(option: PickOption): { action: string; terms?: string | undefined } {
  switch (option.type) {
    case "room": {
      const { name, goal, enemies } = option.room;
      const terms = `${goal}; ${enemies.map(enemyText).join(", ")}; ${rewardText(option.reward)}`;
      return { action: name, terms };
    }
    case "shop":
      return { action: option.name };
    case "bargain":
      return { action: "A bargain", terms: option.deals.map(({ name }) => name).join(" or ") };
    case "badge":
      return { action: option.badge.appearance.name, terms: option.badge.appearance.about };
    case "power-up":
      return { action: option.powerUp.appearance.name, terms: option.powerUp.appearance.about };
    case "heart":
      return { action: "A heart" };
    case "deal": {
      const { name, gain, cost } = option.deal;
      return { action: name, terms: `gain ${termsText(gain)}; give ${termsText(cost)}` };
    }
    case "give-up": {
      const { name, about } = option.badge.appearance;
      const pay = option.coins > 0 ? ` for $${option.coins}` : "";
      return { action: `Give up the ${name}${pay}`, terms: about };
    }
    case "pass":
      return { action: `Take $${option.coins} instead` };
    case "sell":
      return { action: "Sell a badge" };
    case "back":
      return { action: "Go back" };
    case "leave":
      return { action: "Leave" };
  }
}

const enemyText = ({ appearance, trait, count: many }: RoomEnemy): string =>
  `${many} ${trait ? `${trait} ` : ""}${appearance.name}`;

function rewardText(reward: Reward): string {
  if (reward.type === "coins") return `$${reward.coins}`;
  return reward.type === "power-up" ? reward.powerUp.appearance.name : reward.type;
}

function termsText(terms: Terms): string {
  const counted = [
    [terms.hearts, "heart"],
    [terms.maxHearts, "lasting heart"],
    [terms.coins, "coin"],
    [terms.slots, "slot"],
    [terms.resets, "reset"],
    [terms.badges, "badge"],
    [terms.rareBadges, "rare badge"],
  ] as const;
  const parts = counted.flatMap(([many, noun]) => (many > 0 ? count(many, noun) : []));
  return [...parts, ...(terms.about ? [terms.about] : [])].join(" and ");
}
