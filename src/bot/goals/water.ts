import type { Water } from "../../game/water";
import { goTo } from "../navigation";
import type { Decision, Goal, Situation } from "../situation";
import { buy } from "./trade";

export const getBottle: Goal = (situation) => {
  const hasFountain = situation.view.features.some((tile) => tile.facts.fountain);
  if (situation.water || !hasFountain) return undefined;
  const reason = "a bottle is free, and the fountains need one";
  return situation.choose("pickup:bottle", reason) ?? buy(situation, "bottle", 0, reason);
};

export const drinkPower: Goal = (situation) => {
  const { mario, view, water } = situation;
  const { power, maxPower } = view.rules.fountain;
  const reason = "power water makes every blow harder, for good";
  if (water?.at(-1) === "power") return situation.choose("drink", reason);
  return power > 0 && mario.power < maxPower ? fetchWater(situation, "power", reason) : undefined;
};

/** Sets out once the bottle is half empty, and then fills it to the top. */
export const carryHealthWater: Goal = (situation) => {
  const isOnFountain = situation.view.tileAt(situation.mario).facts.fountain?.water === "health";
  const isLow = (situation.water?.length ?? 0) < situation.view.rules.bottle.portions / 2;
  return isLow || isOnFountain ? topUpWater(situation) : undefined;
};

export const topUpWater: Goal = (situation) =>
  fetchWater(situation, "health", "health water heals anywhere");

function fetchWater(situation: Situation, wanted: Water, reason: string): Decision | undefined {
  const { view, mario, water } = situation;
  const { fountain, bottle } = view.rules;
  if (!water || water.length >= bottle.portions || fountain.portions === 0) return undefined;
  if (view.tileAt(mario).facts.fountain?.water === wanted) {
    return (
      situation.choose("fill", reason) ??
      situation.choose("wait", "the fountain will soon run again")
    );
  }
  const springs = view.features.filter((tile) => tile.facts.fountain?.water === wanted);
  return goTo(situation, springs, reason);
}
