import type * as Api from "../../api";
import type { BadgeRef, Deal, OpenPick, PickOption, Reward, Terms, Ware } from "../../game/picks";
import { optionLabel } from "../wording/choices/picks";

/** Gives the open pick of a quest as data. */
export function offerOf({ kind, options, incoming }: OpenPick): Api.Offer {
  return {
    kind,
    options: options.map((option, index) => {
      const { action, terms } = optionLabel(option);
      const label = terms ? `${action} (${terms})` : action;
      return { id: `choose:${index + 1}`, label, type: option.type, ...detailsOf(option) };
    }),
    ...(incoming && { incoming: nameOf(incoming) }),
  };
}

/** A badge is named as in `mario.badges`. */
const nameOf = ({ id, appearance }: BadgeRef): string => appearance.shortName ?? id;

function detailsOf(option: PickOption): Omit<Api.OfferOption, "id" | "label" | "type"> {
  switch (option.type) {
    case "room": {
      const { tier, goal, bonus, enemies } = option.room;
      return {
        tier,
        goal,
        ...(bonus && { bonus }),
        enemies: enemies.map(({ id, trait, count }) => ({
          kind: id,
          count,
          ...(trait && { trait }),
        })),
        reward: rewardOf(option.reward),
      };
    }
    case "shop":
      return { wares: option.wares.map((ware) => ({ type: ware.type, ...goodsOf(ware) })) };
    case "bargain":
      return { deals: option.deals.map(dealOf) };
    case "deal":
      return { deal: dealOf(option.deal) };
    case "give-up":
      return { ...badgeOf(option.badge), coins: option.coins };
    case "pass":
      return { coins: option.coins };
    case "badge":
    case "power-up":
    case "heart":
    case "slot":
      return goodsOf(option);
    case "sell":
    case "back":
    case "leave":
      return {};
  }
}

function goodsOf(goods: Extract<PickOption, { type: Ware["type"] }>): Api.Goods {
  return {
    ...(goods.price !== undefined && { price: goods.price }),
    ...(goods.type === "badge" && badgeOf(goods.badge)),
    ...(goods.type === "power-up" && { powerUp: goods.powerUp.id }),
  };
}

function badgeOf(badge: BadgeRef): Api.Goods {
  const { family, isRare } = badge;
  return { badge: nameOf(badge), ...(family && { family }), rare: isRare };
}

function rewardOf(reward: Reward): Api.Reward {
  return reward.type === "power-up"
    ? { type: reward.type, powerUp: reward.powerUp.id }
    : { ...reward };
}

function dealOf({ name, gain, cost }: Deal): Api.Deal {
  return { name, gain: termsOf(gain), cost: termsOf(cost) };
}

function termsOf(terms: Terms): Api.Terms {
  const { hearts, maxHearts, coins, slots, resets, badges, rareBadges, about } = terms;
  return { hearts, maxHearts, coins, slots, resets, badges, rareBadges, ...(about && { about }) };
}
