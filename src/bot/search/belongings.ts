import type { Point } from "../../engine/geometry";
import { THROW_COUNT } from "../../game/content/throw-rule";
import { Status } from "../../game/status";
import type { ItemView } from "../../playthrough/tile-view";
import type { View } from "../../playthrough/view";
import { COIN, MUSHROOM, WRENCH } from "../wants";
import type { Distances, Field } from "./distances";

/** What things are worth, in turns of progress toward the goal. */
export interface Prices {
  readonly heart: number;
  readonly coin: number;
  readonly powerUp: number;
  readonly badge: number;
}

/** What is carried counts for less than what is in use, and each spare for less again. */
const CARRIED = 0.8;
const SPARE = 0.7;
/** What each step toward a prize counts for. It is more than one toward the goal, so a near prize wins. */
const LURE = 2.5;
/** Standing by a prize must count for less than taking it. */
const IN_REACH = 0.9;

/** What Mario has, and what he could go and get, for one search. */
export class Belongings {
  private readonly prizes: { tile: Point; items: number; gain: number; way: Field }[];
  private readonly traders: readonly Point[];

  constructor(
    private readonly start: View,
    private readonly distances: Distances,
    private readonly prices: Prices,
  ) {
    this.prizes = start.features.flatMap((tile) => {
      const gain = tile.items.reduce((sum, item) => sum + this.gainOf(item, start), 0);
      return gain > LURE ? { tile, items: tile.items.length, gain, way: distances.to([tile]) } : [];
    });
    this.traders = start.actors.filter((actor) => actor.hasCapability(Status.Trader));
  }

  worthOf({ mario, coins, inventory }: View): number {
    const { heart, coin, badge, powerUp } = this.prices;
    // What runs out is worth only what the search sees it do.
    const lasting = mario.statuses.find(({ turnsLeft }) => turnsLeft === undefined);
    const power = lasting ? this.powerOf(lasting.throwsLeft) : 0;
    return inventory.reduce(
      (sum, item, index) => sum + this.carried(item, inventory.slice(0, index)),
      heart * mario.hp + coin * coins + badge * mario.badges.length + powerUp * power,
    );
  }

  /** The pull of the best prize or bargain, which may lie further off than the search can see. */
  lureOn(view: View): number {
    if (view.depth !== this.start.depth) return 0;
    let lure = Math.max(0, this.lureOfTraders(view));
    for (const { tile, items, gain, way } of this.prizes) {
      if (view.tileAt(tile).items.length >= items)
        lure = Math.max(lure, IN_REACH * gain - LURE * way(view.mario));
    }
    return lure;
  }

  /** The share of a new power-up's worth that is left. */
  private powerOf(throwsLeft: number | undefined): number {
    const { throws } = this.start.content.rules.of(THROW_COUNT);
    return throwsLeft === undefined ? 1 : throwsLeft / throws;
  }

  private lureOfTraders(view: View): number {
    const { traders, prices } = this;
    if (traders.length === 0) return 0;
    const bargains = view.content.stock
      .filter(({ price }) => price <= view.coins)
      .map(({ kind, price }) => this.gainOf(kind.specimen, view) - prices.coin * price);
    const steps = this.distances.under("traders", () => traders)(view.mario);
    return IN_REACH * Math.max(0, ...bargains) - LURE * (steps - 1);
  }

  private gainOf(item: ItemView, { mario, inventory }: View): number {
    if (COIN(item)) return this.prices.coin;
    if (!item.hasCapability(Status.Badge)) return this.carried(item, inventory);
    return mario.badges.some((worn) => worn === item.effect) ? 0 : this.prices.badge;
  }

  private carried(item: ItemView, others: readonly ItemView[]): number {
    const { heart, powerUp } = this.prices;
    const alike = others.filter((other) => sortOf(other) === sortOf(item)).length;
    const worth = { healing: heart, power: powerUp, tool: heart / 8, other: 0 }[sortOf(item)];
    return CARRIED * worth * SPARE ** alike;
  }
}

function sortOf(item: ItemView): "healing" | "power" | "tool" | "other" {
  if (MUSHROOM(item)) return "healing";
  if (item.effect) return "power";
  return WRENCH(item) ? "tool" : "other";
}
