import type { Water } from "../../../game/ground-facts";
import type { TileView } from "../../../playthrough/tile-view";
import { goTo } from "../navigation";
import type { Reason } from "../../reasons";
import type { Decision, Goal, Situation } from "../situation";
import { isBottle } from "../../item-tests";
import { buy } from "./trade";

export const getBottle: Goal = (situation) => {
  if (situation.bottle || !situation.view.features.some((tile) => tile.facts.fountain))
    return undefined;
  return situation.use("pickup", isBottle, "bottle") ?? buy(situation, isBottle, "bottle");
};

export const drinkPower: Goal = (situation) => {
  const { mario, bottle, water } = situation;
  const { power = 0, maxPower = 0 } = bottle?.strength ?? {};
  if (water?.at(-1) === "power") return situation.choose("drink", "power-water");
  return power > 0 && mario.power < maxPower
    ? fetchWater(situation, "power", "power-water")
    : undefined;
};

/** Heads for a health fountain once the bottle is half empty, and fills it to the top. */
export const carryHealthWater: Goal = (situation) => {
  const { view, mario, bottle, water } = situation;
  const isOnFountain = view.tileAt(mario).facts.fountain?.water === "health";
  const isLow = (water?.length ?? 0) < (bottle?.capacity ?? 0) / 2;
  return isLow || isOnFountain ? topUpWater(situation) : undefined;
};

export const topUpWater: Goal = (situation) => fetchWater(situation, "health", "health-water");

function fetchWater(situation: Situation, wanted: Water, reason: Reason): Decision | undefined {
  const { view, mario, bottle, water } = situation;
  if (!water || water.length >= (bottle?.capacity ?? 0)) return undefined;
  const runs = ({ facts: { fountain } }: TileView): boolean =>
    fountain?.water === wanted && fountain.most > 0;
  return runs(view.tileAt(mario))
    ? (situation.choose("fill", reason) ?? situation.choose("wait", "await-fountain"))
    : goTo(situation, view.features.filter(runs), reason);
}
