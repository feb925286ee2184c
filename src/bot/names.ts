// These names stand apart from the bots, so that listing the flags loads none of the bots.

export const STRATEGY_NAMES = ["wrench", "star", "rush", "random", "planner"] as const;
export type StrategyName = (typeof STRATEGY_NAMES)[number];

/** The planner looks this many turns ahead, unless `--depth` says otherwise. */
export const USUAL_DEPTH = 4;

/** With `--prefer none`, the planner takes no badge. */
export const NO_BADGES = "none";
