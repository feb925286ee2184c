import type { EnemyTraits } from "../../game/actors/enemies/enemy";
import { BiteBehavior } from "../../game/behaviors/adventure/bite-behavior";
import { ChaseBehavior } from "../../game/behaviors/adventure/chase-behavior";
import { SleepBehavior } from "../../game/behaviors/adventure/sleep-behavior";
import type { Recipe } from "../../game/content/kind";
import { ruleTable, type Numbers, type Rules } from "../../game/content/rules";
import { Status } from "../../game/status";

export const SLEEP = ruleTable("enemies", { wakeRange: 7 });

type Behaviors = EnemyTraits["behaviors"];

type Sleeper = Pick<EnemyTraits, "hp" | "wakeRange" | "behaviors">;
type Biter = Recipe<Numbers<"reach">, object, EnemyTraits>;

/** Any blow fells it, and it sleeps until Mario is near. */
export const sleeper = (rules: Rules, ...behaviors: Behaviors): Sleeper => ({
  hp: 1,
  wakeRange: rules.of(SLEEP).wakeRange,
  behaviors: [new SleepBehavior(), ...behaviors],
});

export const chasing = (): Behaviors => [new BiteBehavior(), new ChaseBehavior()];

/** The plainest enemy, which only chases and bites. */
export const biter = (capabilities: readonly Status[], about: string): Biter => ({
  numbers: { reach: 1 },
  fit: (_, rules) => ({
    ...sleeper(rules, ...chasing()),
    about,
    capabilities: [...capabilities, Status.OnlyBites],
  }),
});

export const PAYS = [Status.Bounty];
/** By its shell or its spell, a brick may be broken. */
export const PAYS_AND_DEMOLISHES = [Status.Bounty, Status.Demolishes];
