import { Family, Status } from "../../../game/status";
import { goBeside, goTo } from "../navigation";
import type { Reason } from "../../reasons";
import type { Decision, Goal, Situation } from "../situation";
import { isCoin, isWrench, type ItemTest } from "../../item-tests";

export const getWrench: Goal = (situation) =>
  situation.countCarried(isWrench) > 0
    ? undefined
    : (fetch(situation, isWrench, "wrench") ?? earnAndBuy(situation, isWrench, "wrench"));

/** Picks up a wanted item under Mario, or heads for the nearest one. */
export function fetch(
  situation: Situation,
  wanted: ItemTest,
  reason: Reason,
): Decision | undefined {
  return (
    situation.use("pickup", wanted, reason) ?? goTo(situation, situation.tilesWith(wanted), reason)
  );
}

export function buy(situation: Situation, wanted: ItemTest, reason: Reason): Decision | undefined {
  if (situation.view.coins < (situation.cheapestForSale(wanted)?.price ?? Infinity))
    return undefined;
  return (
    situation.use("buy", wanted, reason) ??
    goBeside(situation, situation.actors(Status.Trader), reason)
  );
}

export function earnAndBuy(
  situation: Situation,
  wanted: ItemTest,
  reason: Reason,
): Decision | undefined {
  const ware = situation.cheapestForSale(wanted);
  if (!ware || situation.actors(Status.Trader).length === 0) return undefined;
  const { kind, price } = ware;
  if (situation.view.coins >= price) return buy(situation, wanted, reason);
  return (
    fetch(situation, isCoin, { savesFor: kind.prototype.appearance, price }) ??
    awaitTheForest(situation, "await-coins")
  );
}

export function awaitTheForest(situation: Situation, reason: Reason): Decision | undefined {
  const hasTrees = situation.view.features.some(({ ground }) => ground.family === Family.Trees);
  return hasTrees ? situation.choose("wait", reason) : undefined;
}
