import type { GoalName } from "../../../game/objectives";

/** Each goal of a room has a name for the road, and a rule in one sentence. */
const GOALS: Readonly<Record<GoalName, readonly [name: string, rule: string]>> = {
  clear: ["Clear the room", "defeat every enemy"],
  flag: ["Reach the flag", "the room ends once Mario stands on it, whoever is left"],
  sweep: ["Clear the way", "defeat every enemy, and then reach the flag"],
  rescue: ["Free Peach", "bring her the key"],
  escort: ["Bring Peach home", "reach the flag with Peach close by"],
  survive: ["Hold out", "last through the waves; each lands on the tiles that it has marked"],
  protect: ["Protect Toad", "they go for Toad, and one hit on him fails the room"],
  catch: ["Catch the thief", "hit him, or shove him into a pit, before he reaches the pipe"],
  collect: ["Take the red coins", "step on every one before the time runs out"],
  outrun: ["Outrun the lava", "reach the flag before the lava takes Mario's tile"],
  destroy: ["Break the nests", "they hatch enemies until they are broken"],
  boss: ["Beat the boss", "the room ends when he falls"],
};

export const goalName = (goal: GoalName): string => GOALS[goal][0];

export const goalAbout = (goal: GoalName): string => GOALS[goal][1];

export const goalRule = (goal: GoalName): string => GOALS[goal].join(": ");
