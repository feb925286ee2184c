import { Random } from "../engine/random";
import { fightBack, fightBowser } from "./goals/combat";
import { gatherMushrooms, grow } from "./goals/mushrooms";
import { bide, bringKey, descend, freePeach, retreatToHeal, takeKey } from "./goals/quest";
import { clearThePipe, eatStarLate, getStar, hasStar } from "./goals/star";
import { drinkToHeal, stepOffFire, survive, warily } from "./goals/survival";
import { getWrench } from "./goals/trade";
import { carryHealthWater, drinkPower, getBottle, topUpWater } from "./goals/water";
import { isAffordable, type Goal, type Situation } from "./situation";

/** The first of some goals that decides. */
const firstOf =
  (...goals: Goal[]): Goal =>
  (situation) => {
    for (const goal of goals) {
      const decision = goal(situation);
      if (decision) return decision;
    }
    return undefined;
  };

const when =
  (holds: (situation: Situation) => boolean, ...goals: Goal[]): Goal =>
  (situation) =>
    holds(situation) ? firstOf(...goals)(situation) : undefined;

/** Preparing is for the first zone. Below it, Mario presses on. */
const isAtHome = ({ view }: Situation): boolean => view.depth === 0;

const finish = firstOf(takeKey, bringKey);
const stayFit = firstOf(stepOffFire, drinkToHeal, fightBack);
const equip = firstOf(getBottle, drinkPower, carryHealthWater, getWrench);
const advance = firstOf(fightBowser, descend, bide);

/** Each makes a player for one game, whose goals are tried from first to last. */
export const STRATEGIES = {
  wrench: (): Goal =>
    firstOf(
      freePeach,
      survive,
      grow,
      stayFit,
      warily(
        firstOf(finish, when(isAtHome, equip, gatherMushrooms, topUpWater), retreatToHeal, advance),
      ),
    ),

  star: (): Goal =>
    firstOf(
      freePeach,
      eatStarLate,
      survive,
      when(hasStar, finish, advance),
      stayFit,
      warily(firstOf(finish, when(isAtHome, equip, clearThePipe, getStar), retreatToHeal, advance)),
    ),

  rush: (): Goal => firstOf(freePeach, finish, advance),

  random: (seed: string): Goal => {
    const dice = new Random(seed, "bot");
    return ({ menu }) => {
      const entry = dice.pick(menu.filter(isAffordable));
      return entry && { entry, reason: "chance" };
    };
  },
} as const;

export type StrategyName = keyof typeof STRATEGIES;
