import { squaredDistance, stepsBetween } from "../../engine/geometry";
import { Status } from "../../game/status";
import { isDeadly, type Goal, type Situation } from "../situation";
import { isStar } from "../wants";
import { attack } from "./combat";
import { earnAndBuy } from "./trade";

/** By this turn, one star after another has run out before Mario got to Bowser. */
const LAST_STAR_TURN = 1000;

export const hasStarFailed = (situation: Situation): boolean =>
  situation.view.turn > LAST_STAR_TURN && !hasStar(situation);

export function hasStar(situation: Situation): boolean {
  return situation.isInvincible || situation.countCarried(isStar) > 0;
}

/** Ten turns in hand and ten eaten: eating late gives the longest run. */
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

/** The star's turns are too few to spend on the plant of the pipe nearest to Toad. */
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
