import { areInLine, stepsBetween, type Point } from "../../engine/geometry";
import type { View } from "../../playthrough/view";
import { ItemValues, type Prices } from "./item-values";
import { GoalHeuristic } from "./goal-heuristic";

/** Says what the planner cares about. Each weight is counted in turns of progress toward the goal. */
export interface Weights extends Prices {
  readonly death: number;
  /** This weighs against a state in which enemies are near Mario or he cannot leap. */
  readonly danger: number;
}

export const CAREFUL: Weights = {
  heart: 100,
  death: 1e5,
  coin: 1,
  powerUp: 30,
  badge: 90,
  danger: 0.7,
};
export const RECKLESS: Weights = { heart: 0, death: 0, coin: 0, powerUp: 0, badge: 0, danger: 0 };

/** A win is worth this many turns of progress. */
const WIN = 60;
/** A failed goal costs this much besides its heart, which is more than any room has left to do. */
const FAILED_GOAL = 400;
/** Leaving a level of a run counts for less, since its prizes stay behind. */
const EXIT = 10;
/**
 * After this turn of a level, the bot values hearts less and less, and adds noise to its choices.
 */
const RESTLESS_TURN = 50;
/** By this turn of a level, danger counts for half as much as at its start. */
const HALF_DANGER_TURN = 25;
/** With fewer turns than this on the clock, prizes attract the bot less and less. */
const HURRY_TURNS = 30;

/**
 * Scores the states that one search reaches, by what a player could see in them. Higher is better.
 */
export class Evaluator {
  readonly heuristic: GoalHeuristic;
  private readonly itemValues: ItemValues;
  private readonly dangerWeight: number;
  private readonly prizeWeight: number;
  private readonly noiseWeight: number;

  constructor(
    private readonly start: View,
    private readonly weights: Weights,
    isInLoop = false,
  ) {
    const restlessness =
      Math.max(0, start.levelTurn - RESTLESS_TURN) / RESTLESS_TURN + (isInLoop ? 1 : 0);
    const calm = 1 / (1 + restlessness ** 2);
    this.heuristic = new GoalHeuristic(start);
    this.itemValues = new ItemValues(start, this.heuristic.distances(start), {
      ...weights,
      heart: weights.heart * calm,
      powerUp: weights.powerUp * calm ** 4,
    });
    this.prizeWeight = calm * Math.min(1, (start.timeLeft ?? HURRY_TURNS) / HURRY_TURNS);
    // Danger counts for less as a level goes on, or Mario would wait for ever in a safe corner.
    this.dangerWeight = weights.danger / (1 + (start.levelTurn / HALF_DANGER_TURN) ** 2);
    // A little noise after a reset keeps the bot from making the same choices again.
    const hasReset = start.resetsLeft < start.content.resets;
    this.noiseWeight = Math.min(4 * restlessness + (hasReset ? 0.5 : 0), 8);
  }

  evaluate(view: View): number {
    const { weights, itemValues } = this;
    let value = itemValues.valueOwned(view);
    if (view.hasFailedGoal)
      return value - FAILED_GOAL - (view.outcome === "lost" ? weights.death : 0);
    if (view.outcome === "won") return value + (view.level?.leadsOn ? EXIT : WIN);
    if (view.outcome === "lost") value -= weights.death;
    value += this.prizeWeight * itemValues.attractionIn(view) - this.heuristic.turnsLeft(view);
    return value - this.dangerWeight * dangerIn(view) + this.noiseWeight * this.noiseAt(view.mario);
  }

  /**
   * Gives each tile a number from 0 to 1 that changes every six turns, so a restless bot wanders.
   */
  private noiseAt({ x, y }: Point): number {
    const period = Math.floor(this.start.turn / 6);
    // This is a multiplicative hash. The planner has no dice, so a hint is the same each time.
    const mixed =
      Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b) ^ Math.imul(period, 0xc2b2ae35);
    return (Math.imul(mixed, 0x27d4eb2f) >>> 0) / 2 ** 32;
  }
}

/** Measures the threats that have not cost a heart yet. */
function dangerIn(view: View): number {
  const { mario } = view;
  let beside = 0;
  let near = 0;
  for (const enemy of view.enemies) {
    const { reach } = enemy;
    const steps = stepsBetween(enemy, mario) - reach;
    if (reach > 1) {
      // A shooter threatens only along its lines, or Mario would never dare to come near one.
      if (steps <= 0 && stepsBetween(enemy, mario) > 1 && areInLine(enemy, mario)) near++;
    } else if (reach > 0 && steps <= 0) beside++;
    else if (reach > 0 && steps <= 2) near++;
  }
  const isMarked = view.tileAt(mario).isMarked;
  return (
    1.5 * beside ** 2 +
    0.4 * near +
    (isMarked ? 1 + beside : 0) +
    view.leapIn * (0.1 + 0.5 * near + beside)
  );
}
