import { Random } from "../engine/random";
import type { Edition } from "../game/content/edition";
import type { Playthrough } from "../playthrough/playthrough";
import { fightBack, fightKeyBearer } from "./goals/combat";
import { gatherMushrooms, grow } from "./goals/mushrooms";
import {
  waitWithNoPlan,
  bringKey,
  descend,
  freePeach,
  retreatToHeal,
  takeKey,
} from "./goals/quest";
import { clearThePipe, eatStarLate, getStar, hasStar, hasStarFailed } from "./goals/star";
import { drinkToHeal, stepOffFire, survive, cautiously } from "./goals/survival";
import { getWrench } from "./goals/trade";
import { carryHealthWater, drinkPower, getBottle, topUpWater } from "./goals/water";
import type { StrategyName } from "./names";
import { PlaybookPlayer } from "./playbook-player";
import type { Advice } from "./reasons";
import { CAREFUL, RECKLESS, type Weights } from "./search/appraiser";
import { Planner } from "./search/planner";
import type { Goal, Situation } from "./situation";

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

/** Goals are tried from first to last. */
const PLAYBOOKS = {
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

/** Chooses the next action of a game that is not over. */
type Player = (game: Playthrough) => Advice;

interface Strategy {
  readonly fits: (edition: Edition) => boolean;
  readonly looksAhead?: boolean;
  /** Makes a player for one game. */
  start(game: Playthrough, depth: number): Player;
}

function following(playbook: Goal): Player {
  const player = new PlaybookPlayer(playbook, firstOf(finish, fightKeyBearer, descend));
  return (game) => player.choose(game);
}

function planning(depth: number, values: Weights): Player {
  const planner = new Planner(depth, values);
  return (game) => planner.choose(game);
}

/** Trying a choice on a copy would read the dice, so only a game without them is searched. */
export const STRATEGIES: Readonly<Record<StrategyName, Strategy>> = {
  wrench: { fits: ({ hasDice }) => hasDice, start: () => following(PLAYBOOKS.wrench) },
  star: { fits: ({ hasDice }) => hasDice, start: () => following(PLAYBOOKS.star) },
  rush: {
    fits: () => true,
    start: ({ content }) =>
      content.edition.hasDice ? following(PLAYBOOKS.rush) : planning(1, RECKLESS),
  },
  random: {
    fits: () => true,
    start({ seed }) {
      const dice = new Random(seed, "bot");
      return (game) => ({ id: dice.pick(game.choices()) ?? "wait", reason: "chance" });
    },
  },
  planner: {
    fits: ({ hasDice }) => !hasDice,
    looksAhead: true,
    start: (_game, depth) => planning(depth, CAREFUL),
  },
};

export const usualStrategy = ({ hasDice }: Edition): StrategyName =>
  hasDice ? "wrench" : "planner";
