import { stepsBetween, type Point } from "../../engine/geometry";
import { Status } from "../../game/status";
import type { ItemView } from "../../playthrough/tile-view";
import type { View } from "../../playthrough/view";
import { STAR } from "../wants";
import { Distances, type Field } from "./distances";
import { Errand } from "./errand";

/** What things are worth, in turns of progress toward the goal. */
export interface Values {
  readonly heart: number;
  readonly death: number;
  readonly coin: number;
  readonly powerUp: number;
  readonly badge: number;
  /** What it counts against a place that Mario is hemmed in there, or cannot leap. */
  readonly unease: number;
}

export const CAREFUL: Values = {
  heart: 100,
  death: 1e5,
  coin: 0.6,
  powerUp: 15,
  badge: 50,
  unease: 1,
};
export const HEEDLESS: Values = { heart: 0, death: 0, coin: 0, powerUp: 0, badge: 0, unease: 0 };

const WIN = 60;
/** What each step toward a badge counts for. */
const LURE = 2.5;
/** From this turn of a level on, the bot grows restless: it prizes hearts less, and tries other ways. */
const PATIENCE = 60;

/** Judges the places that a search comes to, by what a player could see there. */
export class Appraiser {
  readonly errand: Errand;
  private readonly restlessness: number;
  private readonly toBadge: Field | undefined;

  constructor(
    private readonly start: View,
    private readonly values: Values,
  ) {
    this.errand = new Errand(start);
    this.restlessness = Math.max(0, start.levelTurn - PATIENCE) / PATIENCE;
    const { badges } = start.mario;
    const isNew = (item: ItemView): boolean =>
      item.hasCapability(Status.Badge) && !badges.some((worn) => worn === item.effect);
    const tiles = start.features.filter(({ items }) => items.some(isNew));
    this.toBadge = tiles.length > 0 ? new Distances(start).to(tiles) : undefined;
  }

  worthOf(view: View): number {
    const { values, restlessness } = this;
    const { mario, outcome } = view;
    const heart = values.heart / (1 + restlessness ** 2);
    let worth = heart * mario.hp + values.coin * view.coins;
    worth += values.badge * mario.badges.length;
    if (outcome === "won") return worth + WIN;
    if (outcome === "lost") worth -= values.death;
    worth -= this.errand.turnsLeft(view);
    worth += this.lureOfBadges(view);
    // What runs out is worth only what the search sees it do.
    for (const { turnsLeft } of mario.statuses)
      if (turnsLeft === undefined) worth += values.powerUp;
    for (const item of view.inventory) {
      if (STAR(item)) worth += values.powerUp;
      else if (item.hasCapability(Status.Restores)) worth += heart * 0.8;
      else if (item.effect) worth += values.powerUp / 2;
    }
    return worth - values.unease * unease(view) + Math.min(4 * restlessness, 8) * this.whim(mario);
  }

  /** A badge further off than the search can see still draws him, and harder than the goal does. */
  private lureOfBadges({ mario, depth }: View): number {
    const { toBadge, start, values } = this;
    if (!toBadge || depth !== start.depth || mario.badges.length > start.mario.badges.length)
      return 0;
    return Math.max(0, 0.9 * values.badge - LURE * toBadge(mario)) / (1 + this.restlessness ** 2);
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
