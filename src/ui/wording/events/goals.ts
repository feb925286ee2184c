import type { GoalEvent } from "../../../game/events";
import type { GoalName } from "../../../game/objectives";
import { count, the, The } from "../names";
import type { EventFormatters } from "./formatter";

export const SUCCESSES: Readonly<Record<GoalName, string>> = {
  rescue: "Peach is free!",
  flag: "The flag is reached!",
  clear: "The room is clear!",
  sweep: "The way is clear!",
  escort: "Peach is home!",
  survive: "The waves are over!",
  protect: "Toad is safe!",
  catch: "The thief is caught!",
  collect: "Every red coin is taken!",
  outrun: "The lava is left behind!",
  destroy: "The nests are broken!",
  boss: "The boss has fallen!",
};

const FAILURES: Partial<Record<GoalName, string>> = {
  protect: "Toad is hurt",
  catch: "the thief escapes",
  collect: "time runs out",
  outrun: "the lava catches up",
};

/** Says how a goal fails: "the thief escapes". */
export const failureText = (goal: GoalName): string => FAILURES[goal] ?? "the goal fails";

export const GOAL_FORMATTERS: EventFormatters<GoalEvent> = {
  "wave-marked": ({ count: enemies }) =>
    `A wave is coming: ${count(enemies, "tile is", "tiles are")} marked.`,
  "lava-rose": () => "The lava rises.",
  escaped: ({ actor }, { who }) => `${The(who(actor))} dives down the pipe.`,
  "ward-hurt": ({ actor, cause }, { who, kind }) =>
    `${The(kind(cause))} ${kind(cause).verb ?? "hurts"} ${the(who(actor))}.`,
  "goal-met": ({ goal }) => SUCCESSES[goal],
  "goal-failed": ({ goal }) => `The goal has failed: ${failureText(goal)}. That costs a heart.`,
  "bonus-earned": () => "The bonus is earned!",
  "bonus-lost": () => "The bonus is lost.",
  "bonus-paid": ({ amount }) => `Bonus: +$${amount}.`,
};
