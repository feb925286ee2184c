import type { Point } from "../../engine/geometry";
import { Status } from "../../game/status";
import type { ItemView } from "../../playthrough/tile-view";
import type { View } from "../../playthrough/view";
import { isCoin, isMushroom, isWrench } from "../item-tests";
import type { Distances, DistanceField } from "./distances";

/** Says what things are worth, in turns of progress toward the goal. */
export interface Prices {
  readonly heart: number;
  readonly coin: number;
  readonly powerUp: number;
  readonly badge: number;
}

/** A carried item is worth this share of one in use, and each spare a share of the one before. */
const CARRIED_SHARE = 0.8;
const SPARE_SHARE = 0.7;
/** A charge is gone with the room, so it is worth less than the defeat that it can buy. */
const CHARGE_SHARE = 0.05;
/** A step toward a prize is worth more than a step toward the goal, so a near prize comes first. */
const STEP_TOWARD_PRIZE = 2.5;
/** A prize that is not yet taken counts for only this share, so that taking it is a gain. */
const UNTAKEN_SHARE = 0.9;

/** Values what Mario has and what he could go and get. It serves one search. */
export class ItemValues {
  private readonly prizes: { tile: Point; items: number; gain: number; way: DistanceField }[];
  private readonly traders: readonly Point[];

  constructor(
    private readonly start: View,
    private readonly distances: Distances,
    private readonly prices: Prices,
  ) {
    this.prizes = start.features.flatMap((tile) => {
      const gain = tile.items.reduce((sum, item) => sum + this.valueOfGetting(item, start), 0);
      return gain > STEP_TOWARD_PRIZE
        ? { tile, items: tile.items.length, gain, way: distances.to([tile]) }
        : [];
    });
    this.traders = start.actors.filter((actor) => actor.hasCapability(Status.Trader));
  }

  valueOwned({ mario, coins, inventory, charges }: View): number {
    const { heart, coin, badge, powerUp } = this.prices;
    // A power-up with a timer adds nothing here: it is worth only what the search sees it do.
    const lasting = mario.statuses.find(
      ({ effect, turnsLeft }) => effect.slot === "power-up" && turnsLeft === undefined,
    );
    const power = lasting
      ? this.shareOfPowerLeft(lasting.throwsLeft) + CHARGE_SHARE * (charges?.now ?? 0)
      : 0;
    return inventory.reduce(
      (sum, item, index) => sum + this.valueCarried(item, inventory.slice(0, index)),
      heart * mario.hp + coin * coins + badge * mario.badges.length + powerUp * power,
    );
  }

  /**
   * Values being near the best prize or bargain, which may lie farther off than the search sees.
   */
  attractionIn(view: View): number {
    if (view.depth !== this.start.depth) return 0;
    let lure = Math.max(0, this.attractionOfTraders(view));
    for (const { tile, items, gain, way } of this.prizes) {
      if (view.tileAt(tile).items.length >= items)
        lure = Math.max(lure, UNTAKEN_SHARE * gain - STEP_TOWARD_PRIZE * way(view.mario));
    }
    return lure;
  }

  /** Gives the share of a power-up's value that is left, by its throws. */
  private shareOfPowerLeft(throwsLeft: number | undefined): number {
    const throws = this.start.throwLimit;
    return throwsLeft === undefined ? 1 : throwsLeft / throws;
  }

  private attractionOfTraders(view: View): number {
    const { traders, prices } = this;
    if (traders.length === 0) return 0;
    const bargains = view.content.stock
      .filter(({ price }) => price <= view.coins)
      .map(({ kind, price }) => this.valueOfGetting(kind.prototype, view) - prices.coin * price);
    const steps = this.distances.cached("traders", () => traders)(view.mario);
    return UNTAKEN_SHARE * Math.max(0, ...bargains) - STEP_TOWARD_PRIZE * (steps - 1);
  }

  private valueOfGetting(item: ItemView, { mario, inventory }: View): number {
    if (isCoin(item)) return this.prices.coin;
    if (!item.hasCapability(Status.Badge)) return this.valueCarried(item, inventory);
    return mario.badges.some((worn) => worn === item.effect) ? 0 : this.prices.badge;
  }

  private valueCarried(item: ItemView, others: readonly ItemView[]): number {
    const { heart, powerUp } = this.prices;
    const alike = others.filter((other) => categoryOf(other) === categoryOf(item)).length;
    const worth = { healing: heart, power: powerUp, tool: heart / 8, other: 0 }[categoryOf(item)];
    return CARRIED_SHARE * worth * SPARE_SHARE ** alike;
  }
}

function categoryOf(item: ItemView): "healing" | "power" | "tool" | "other" {
  if (isMushroom(item)) return "healing";
  if (item.effect) return "power";
  return isWrench(item) ? "tool" : "other";
}
