import { Family } from "../../game/status";
import { goBeside, goTo } from "../navigation";
import type { Decision, Goal, Situation } from "../situation";

export const getWrench: Goal = (situation) => {
  if (situation.carried("wrench") > 0) return undefined;
  const reason = "fists will not beat a Koopa";
  const { price } = situation.view.rules.wrench;
  return fetch(situation, "wrench", reason) ?? earnAndBuy(situation, "wrench", price, reason);
};

/** Picks an item up, or heads for the nearest. */
export function fetch(situation: Situation, kind: string, reason: string): Decision | undefined {
  return (
    situation.choose(`pickup:${kind}`, reason) ?? goTo(situation, situation.tilesWith(kind), reason)
  );
}

export function buy(
  situation: Situation,
  kind: string,
  price: number,
  reason: string,
): Decision | undefined {
  if (situation.view.coins < price) return undefined;
  return (
    situation.choose(`buy:${kind}`, reason) ?? goBeside(situation, situation.actors("toad"), reason)
  );
}

export function earnAndBuy(
  situation: Situation,
  kind: string,
  price: number,
  reason: string,
): Decision | undefined {
  const { view } = situation;
  if (situation.actors("toad").length === 0) return undefined;
  if (view.coins >= price) return buy(situation, kind, price, reason);
  return (
    fetch(situation, "coin", `the ${kind.replace("-", " ")} costs $${price}`) ??
    awaitTheForest(situation, "saplings will soon drop coins")
  );
}

export function awaitTheForest(situation: Situation, reason: string): Decision | undefined {
  const hasTrees = situation.view.features.some(({ ground }) => ground.family === Family.Trees);
  return hasTrees ? situation.choose("wait", reason) : undefined;
}
