import { stepsBetween, type Point } from "../../engine/geometry";
import type { View } from "../../playthrough/view";
import { ItemValues, type Prices } from "./item-values";
import { GoalHeuristic } from "./goal-heuristic";

export interface Weights extends Prices {
  readonly death: number;
  /** What it counts against a place that Mario is hemmed in there, or cannot leap. */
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

const WIN = 60;
/** Leaving a level of a run counts for less, since its prizes stay behind. */
const EXIT = 10;
/** From this turn of a level on, the bot grows restless: it prizes hearts less, and tries other ways. */
const PATIENCE = 50;
/** By this turn of a level, unease counts for half. */
const NERVE = 25;
/** With fewer turns than this on the clock, prizes lose their pull. */
const HURRY = 30;

/** Judges the places that a search comes to, by what a player could see there. */
export class Evaluator {
  readonly heuristic: GoalHeuristic;
  private readonly itemValues: ItemValues;
  /** How much prizes, unease and whims count for. */
  private readonly dangerWeight: number;
  private readonly prizeWeight: number;
  private readonly noiseWeight: number;

  constructor(
    private readonly start: View,
    private readonly values: Weights,
    isInLoop = false,
  ) {
    const restlessness = Math.max(0, start.levelTurn - PATIENCE) / PATIENCE + (isInLoop ? 1 : 0);
    const calm = 1 / (1 + restlessness ** 2);
    this.heuristic = new GoalHeuristic(start);
    this.itemValues = new ItemValues(start, this.heuristic.distances(start), {
      ...values,
      heart: values.heart * calm,
      powerUp: values.powerUp * calm ** 4,
    });
    this.prizeWeight = calm * Math.min(1, (start.timeLeft ?? HURRY) / HURRY);
    // Or he would wait for ever in a safe corner.
    this.dangerWeight = values.danger / (1 + (start.levelTurn / NERVE) ** 2);
    // After a reset, the same choices would lead to the same end.
    const hasReset = start.resetsLeft < start.content.resets;
    this.noiseWeight = Math.min(4 * restlessness + (hasReset ? 0.5 : 0), 8);
  }

  evaluate(view: View): number {
    const { values, itemValues: belongings } = this;
    let worth = belongings.valueOwned(view);
    if (view.outcome === "won") return worth + (view.level?.leadsOn ? EXIT : WIN);
    if (view.outcome === "lost") worth -= values.death;
    worth += this.prizeWeight * belongings.attractionIn(view) - this.heuristic.turnsLeft(view);
    return worth - this.dangerWeight * dangerIn(view) + this.noiseWeight * this.noiseAt(view.mario);
  }

  /** A liking for some tiles, from 0 to 1, that changes every few turns. It gets the bot out of a rut without a memory. */
  private noiseAt({ x, y }: Point): number {
    const mood = Math.floor(this.start.turn / 6);
    return (
      (Math.imul(
        Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b) ^ Math.imul(mood, 0xc2b2ae35),
        0x27d4eb2f,
      ) >>>
        0) /
      2 ** 32
    );
  }
}

/** Trouble that has not cost a heart yet. */
function dangerIn(view: View): number {
  const { mario } = view;
  let beside = 0;
  let near = 0;
  for (const enemy of view.enemies) {
    const { reach } = enemy;
    const steps = stepsBetween(enemy, mario) - reach;
    if (reach > 0 && steps <= 0) beside++;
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
