import { shuffled } from "../../../engine/random";
import { shareARule } from "../../reading/numbers";
import { giveUpOptions, pickBadge } from "./badge-picks";
import type { Journey, Steps } from "./journey";
import type { Bargain, WrittenTerms } from "../file/quest-file";

const DEALS_OFFERED = 2;

/** Draws bargains that Mario has not taken before, can pay for, and would gain something by. */
export function drawDeals(journey: Journey): Bargain[] {
  const { quest, mario, deals } = journey;
  // A second change to one rule would undo the first, and with it a cost or a gain.
  const isSettled = ({ rules }: WrittenTerms): boolean => shareARule(rules, mario.rules);
  return shuffled(quest.bargain, journey.dice("bargain"))
    .filter((deal) => !deals.includes(deal) && mario.canPay(deal.cost) && mario.canUse(deal.gain))
    .filter(({ gain, cost }) => !isSettled(gain) && !isSettled(cost))
    .slice(0, DEALS_OFFERED);
}

/** Mario takes one of the deals, or none. He pays first, so a freed slot can hold what he gains. */
export function* visitBargain(deals: readonly Bargain[], journey: Journey): Steps {
  const offers = deals.map((deal) => ({ type: "deal", deal }) as const);
  const option = yield* journey.ask("bargain", [...offers, { type: "leave" } as const]);
  if (option.type === "leave") return;
  const { mario } = journey;
  const { name, cost, gain } = option.deal;
  journey.deals.push(option.deal);
  journey.news.push({ type: "bargained", name });
  mario.pay(cost);
  const kept = Math.min(mario.badges.length - cost.badges, mario.slots);
  while (mario.badges.length > kept)
    journey.takeOff((yield* journey.ask("swap", giveUpOptions(journey, 0))).badge);
  mario.gain(gain);
  journey.giveCoins(gain.coins);
  for (let pick = 0; pick < gain.badges + gain.rareBadges; pick++)
    yield* pickBadge(journey, pick < gain.rareBadges ? "rare" : "common", `bargain ${pick}`);
}
