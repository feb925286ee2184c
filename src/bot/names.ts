// Apart from the bots, so that listing the flags sets up none of them.

export const STRATEGY_NAMES = ["wrench", "star", "rush", "random", "planner"] as const;
export type StrategyName = (typeof STRATEGY_NAMES)[number];

/** The turns that the planner looks ahead. */
export const USUAL_DEPTH = 4;
