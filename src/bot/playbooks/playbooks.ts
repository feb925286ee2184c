import { fightBack, fightKeyBearer } from "./goals/combat";
import { gatherMushrooms, grow } from "./goals/mushrooms";
import {
  waitWithNoPlan,
  bringKey,
  descend,
  freePeach,
  retreatToHeal,
  takeKey,
} from "./goals/rescue";
import { clearThePipe, eatStarLate, getStar, hasStar, hasStarFailed } from "./goals/star";
import { drinkToHeal, stepOffFire, survive, cautiously } from "./goals/survival";
import { getWrench } from "./goals/trade";
import { carryHealthWater, drinkPower, getBottle, topUpWater } from "./goals/water";
import type { Goal, Situation } from "./situation";

/** Makes a goal that tries some goals in order, and takes the first decision. */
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

/** Mario prepares only in the first zone. In the others he presses on. */
const isAtHome = ({ view }: Situation): boolean => view.depth === 0;

const finish = firstOf(takeKey, bringKey);
const stayFit = firstOf(stepOffFire, drinkToHeal, fightBack);
const equip = firstOf(getBottle, drinkPower, carryHealthWater, getWrench);
const advance = firstOf(fightKeyBearer, descend, waitWithNoPlan);

const byWrench = firstOf(
  freePeach,
  survive,
  grow,
  stayFit,
  cautiously(
    firstOf(finish, when(isAtHome, equip, gatherMushrooms, topUpWater), retreatToHeal, advance),
  ),
);

/** A playbook is a list of goals, the most urgent first. */
export const PLAYBOOKS = {
  wrench: byWrench,

  star: firstOf(
    when(hasStarFailed, byWrench),
    freePeach,
    eatStarLate,
    survive,
    when(hasStar, finish, advance),
    stayFit,
    cautiously(
      firstOf(finish, when(isAtHome, equip, clearThePipe, getStar), retreatToHeal, advance),
    ),
  ),

  rush: firstOf(freePeach, finish, advance),
};

/** Heads for the win whatever the risk. A playbook that is stuck falls back on this. */
export const pressOn = firstOf(finish, fightKeyBearer, descend);
