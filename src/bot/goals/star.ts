import { squaredDistance } from "../../engine/geometry";
import { Status } from "../../game/status";
import type { Goal, Situation } from "../situation";
import { attack } from "./combat";
import { earnAndBuy } from "./trade";

const STAR = "power-star";

export function hasStar(situation: Situation): boolean {
  return situation.isInvincible || situation.carried(STAR) > 0;
}

/** Ten turns in hand and ten eaten: eating late gives the longest run. */
export const eatStarLate: Goal = (situation) => {
  const isFading = situation.view.inventory.some(
    ({ kind, turnsLeft }) => kind === STAR && turnsLeft === 1,
  );
  const meetsBowser =
    situation.enemiesWithin(2).some((enemy) => enemy.hasCapability(Status.UnlocksHandcuffs)) ||
    situation.menu.some(({ id, danger }) => id === "warp" && danger);
  const reason = isFading ? "it is about to fade" : "one hit will now fell Bowser";
  return isFading || meetsBowser ? situation.choose(`consume:${STAR}`, reason) : undefined;
};

/** The star's turns are too few to spend on the plant of the pipe nearest to Toad. */
export const clearThePipe: Goal = (situation) => {
  const [toad = situation.mario] = situation.actors("toad");
  const [pipe] = situation.view.features
    .filter((tile) => tile.facts.pipe?.leads === "on")
    .sort((a, b) => squaredDistance(a, toad) - squaredDistance(b, toad));
  const plant = pipe?.actor;
  if (!plant?.hasCapability(Status.LivesInPipe)) return undefined;
  return attack(situation, [plant], "the pipe must be free before the star is bought");
};

export const getStar: Goal = (situation) =>
  earnAndBuy(
    situation,
    STAR,
    situation.view.rules.powerStar.price,
    "with a star, one hit fells Bowser",
  );
