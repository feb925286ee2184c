import { stepsBetween, type Point } from "../../engine/geometry";
import { Status } from "../../game/status";
import type { View } from "../../playthrough/view";
import { Errand } from "./errand";

/** What things are worth, in turns of progress toward the goal. */
export interface Values {
  readonly heart: number;
  readonly death: number;
  readonly coin: number;
  readonly powerUp: number;
  /** What it counts against a place that Mario is hemmed in there, or cannot leap. */
  readonly unease: number;
}

export const CAREFUL: Values = { heart: 100, death: 1e5, coin: 0.6, powerUp: 15, unease: 1 };
export const HEEDLESS: Values = { heart: 0, death: 0, coin: 0, powerUp: 0, unease: 0 };

const WIN = 60;
/** From this turn of a level on, the bot grows restless: it prizes hearts less, and tries other ways. */
const PATIENCE = 60;

/** Judges the places that a search comes to, by what a player could see there. */
export class Appraiser {
  readonly errand: Errand;
  private readonly restlessness: number;

  constructor(
    private readonly start: View,
    private readonly values: Values,
  ) {
    this.errand = new Errand(start);
    this.restlessness = Math.max(0, start.turn - PATIENCE) / PATIENCE;
  }

  worthOf(view: View): number {
    const { values, restlessness } = this;
    const { mario, outcome } = view;
    const heart = values.heart / (1 + restlessness ** 2);
    let worth = heart * mario.hp + values.coin * view.coins;
    if (outcome === "won") return worth + WIN;
    if (outcome === "lost") worth -= values.death;
    worth -= this.errand.turnsLeft(view);
    worth += values.powerUp * mario.statuses.length;
    for (const item of view.inventory) {
      if (item.hasCapability(Status.Restores)) worth += heart * 0.8;
      else if (item.effect) worth += values.powerUp / 2;
    }
    return worth - values.unease * unease(view) + Math.min(4 * restlessness, 8) * this.whim(mario);
  }

  /** A liking for some tiles, from 0 to 1, that changes every few turns. It gets the bot out of a rut without a memory. */
  private whim({ x, y }: Point): number {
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
function unease(view: View): number {
  const { mario } = view;
  let beside = 0;
  let near = 0;
  for (const enemy of view.enemies) {
    const steps = stepsBetween(enemy, mario) - enemy.reach;
    if (enemy.reach > 0 && steps <= 0) beside++;
    else if (enemy.reach > 0 && steps <= 2) near++;
  }
  const isMarked = view.tileAt(mario).isMarked;
  return (
    1.5 * beside ** 2 +
    0.4 * near +
    (isMarked ? 1 + beside : 0) +
    view.leapIn * (0.3 + 0.5 * near + beside)
  );
}
