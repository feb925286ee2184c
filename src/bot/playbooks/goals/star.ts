import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import { isDeadly, type Goal, type Situation } from "../situation";
import { isStar } from "../../item-tests";
import { attack } from "./combat";
import { earnAndBuy } from "./trade";

/** A bot that has not won by this turn gives up on stars, which run out on a long way. */
const LAST_STAR_TURN = 1000;

export const hasStarFailed = (situation: Situation): boolean =>
  situation.view.turn > LAST_STAR_TURN && !hasStar(situation);

export function hasStar(situation: Situation): boolean {
  return situation.isInvincible || situation.countCarried(isStar) > 0;
}

/** A star keeps for ten turns and works for ten more, so eating it late carries Mario farthest. */
export const eatStarLate: Goal = (situation) => {
  const { view, mario, menu } = situation;
  const isFading = view.inventory.some((item) => isStar(item) && item.turnsLeft === 1);
  const meetsBowser =
    situation
      .actors(Status.UnlocksHandcuffs)
      .some((enemy) => stepsBetween(enemy, mario) <= enemy.reach + 1) ||
    menu.some((entry) => entry.id === "warp" && isDeadly(entry));
  const reason = isFading ? "star-fading" : "star-strike";
  return isFading || meetsBowser ? situation.use("consume", isStar, reason) : undefined;
};

/**
 * Defeats the plant in the pipe nearest to Toad first, so that no turn of the star is spent on it.
 */
export const clearThePipe: Goal = (situation) => {
  const [toad = situation.mario] = situation.actors(Status.Trader);
  const [pipe] = situation.view
    .pipesToward(Status.UnlocksHandcuffs)
    .sort((a, b) => squaredDistance(a, toad) - squaredDistance(b, toad));
  const plant = pipe?.actor;
  return plant?.hasCapability(Status.LivesInPipe)
    ? attack(situation, [plant], "clear-pipe")
    : undefined;
};

export const getStar: Goal = (situation) => earnAndBuy(situation, isStar, "star");
