import { Family, Status } from "../../game/status";
import { goBeside, goTo } from "../navigation";
import type { Reason } from "../reasons";
import type { Decision, Goal, Situation } from "../situation";
import { COIN, WRENCH, type ItemTest } from "../wants";

export const getWrench: Goal = (situation) =>
  situation.countCarried(WRENCH) > 0
    ? undefined
    : (fetch(situation, WRENCH, "wrench") ?? earnAndBuy(situation, WRENCH, "wrench"));

/** Picks an item up, or heads for the nearest. */
export function fetch(situation: Situation, want: ItemTest, reason: Reason): Decision | undefined {
  return (
    situation.use("pickup", want, reason) ?? goTo(situation, situation.tilesWith(want), reason)
  );
}

export function buy(situation: Situation, want: ItemTest, reason: Reason): Decision | undefined {
  if (situation.view.coins < (situation.cheapestForSale(want)?.price ?? Infinity)) return undefined;
  return (
    situation.use("buy", want, reason) ??
    goBeside(situation, situation.actors(Status.Trader), reason)
  );
}

export function earnAndBuy(
  situation: Situation,
  want: ItemTest,
  reason: Reason,
): Decision | undefined {
  const ware = situation.cheapestForSale(want);
  if (!ware || situation.actors(Status.Trader).length === 0) return undefined;
  const { kind, price } = ware;
  if (situation.view.coins >= price) return buy(situation, want, reason);
  return (
    fetch(situation, COIN, { savesFor: kind.specimen.appearance, price }) ??
    awaitTheForest(situation, "await-coins")
  );
}

export function awaitTheForest(situation: Situation, reason: Reason): Decision | undefined {
  const hasTrees = situation.view.features.some(({ ground }) => ground.family === Family.Trees);
  return hasTrees ? situation.choose("wait", reason) : undefined;
}
