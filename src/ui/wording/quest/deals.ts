import type { Deal, Terms } from "../../../game/picks";
import { count } from "../names";
import type { Card, CardLine } from "./card";

const some = (amount: number, one: string, many?: string): string =>
  amount === 1 ? `a ${one}` : count(amount, one, many);

function termsText(terms: Terms, side: "gain" | "cost"): string {
  const { hearts, maxHearts, coins, slots, resets, badges, rareBadges, about } = terms;
  const picks = (amount: number, sort: string): string => `${some(amount, "pick")} of ${sort}`;
  const isGain = side === "gain";
  return [
    hearts > 0 && (isGain ? `heal ${some(hearts, "heart")}` : some(hearts, "heart")),
    maxHearts > 0 && `${some(maxHearts, "heart")} for good`,
    coins > 0 && `$${coins}`,
    slots > 0 && some(slots, "badge slot"),
    resets > 0 && some(resets, "reset"),
    badges > 0 &&
      (isGain ? picks(badges, "badges") : `${some(badges, "worn badge")} of your choice`),
    rareBadges > 0 && picks(rareBadges, "rare badges"),
    about,
  ]
    .filter(Boolean)
    .join(", and ");
}

export const dealLine = ({ name, gain, cost }: Deal): CardLine => ({
  text: `${name}. Gain: ${termsText(gain, "gain")}. Cost: ${termsText(cost, "cost")}`,
});

export const dealCard = ({ name, gain, cost }: Deal): Card => ({
  title: name,
  tags: [],
  emblem: "deal",
  lines: [
    { text: `Gain: ${termsText(gain, "gain")}`, role: "good" },
    { text: `Cost: ${termsText(cost, "cost")}`, role: "danger" },
  ],
  details: [],
});
