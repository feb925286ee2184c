import type { EnemyTraits } from "../../game/actors/enemies/enemy";
import { BiteBehavior } from "../../game/behaviors/adventure/bite-behavior";
import { ChaseBehavior } from "../../game/behaviors/adventure/chase-behavior";
import { SleepBehavior } from "../../game/behaviors/adventure/sleep-behavior";
import { ruleTable, type Rules } from "../../game/content/rules";
import { Status } from "../../game/status";

export const SLEEP = ruleTable("enemies", { wakeRange: 7 });

type Behaviors = EnemyTraits["behaviors"];

/** Any blow fells it, and it sleeps until Mario is near. */
export const sleeper = (
  rules: Rules,
  ...behaviors: Behaviors
): Pick<EnemyTraits, "hp" | "wakeRange" | "behaviors"> => ({
  hp: 1,
  wakeRange: rules.of(SLEEP).wakeRange,
  behaviors: [new SleepBehavior(), ...behaviors],
});

export const chasing = (): Behaviors => [new BiteBehavior(), new ChaseBehavior()];
export const PAYS = [Status.Bounty];
export const SHELLED = [Status.Bounty, Status.Demolishes];
