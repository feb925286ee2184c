import type { Point } from "../engine/geometry";
import type { ItemVerb } from "../game/offers";
import type { Purchasable } from "../game/roles/item-roles";
import { Status } from "../game/status";
import type { ActorView } from "../playthrough/actor-view";
import type { MenuEntry } from "../playthrough/playthrough";
import type { ItemView, TileView } from "../playthrough/tile-view";
import type { View } from "../playthrough/view";
import { EnemyMap } from "./enemy-map";
import type { Reason } from "./reasons";
import { isBottle, type ItemTest } from "./wants";

export interface Decision {
  readonly entry: MenuEntry;
  readonly reason: Reason;
}

/** One thing worth doing. It decides, or leaves the turn to the next goal of the strategy. */
export type Goal = (situation: Situation) => Decision | undefined;

/** The view and the menu, which is all that the bot gets, and the questions that goals ask. */
export class Situation {
  readonly mario: ActorView;
  readonly enemies: readonly ActorView[];
  readonly isInvincible: boolean;
  readonly bottle: ItemView | undefined;
  private knownEnemyMap: EnemyMap | undefined;
  private knownWorst: number | undefined;

  constructor(
    readonly view: View,
    readonly menu: readonly MenuEntry[],
  ) {
    this.mario = view.mario;
    this.enemies = view.enemies;
    this.isInvincible = view.mario.hasCapability(Status.Invincible);
    this.bottle = view.inventory.find(isBottle);
  }

  /** A decision for this action, if it is on the menu and Mario can pay for it. */
  choose(id: string, reason: Reason): Decision | undefined {
    const entry = this.menu.find((offered) => offered.id === id);
    return entry && isAffordable(entry) ? { entry, reason } : undefined;
  }

  /** The same, with any item that is wanted. */
  use(verb: ItemVerb, want: ItemTest, reason: Reason): Decision | undefined {
    const isWanted = (entry: MenuEntry): boolean =>
      entry.id.startsWith(verb) &&
      entry.offer.type === verb &&
      want(this.view.content.items.get(entry.id.slice(verb.length + 1)).specimen);
    const entry = this.menu.find((offered) => isWanted(offered) && isAffordable(offered));
    return entry && { entry, reason };
  }

  countCarried(want: ItemTest): number {
    return this.view.inventory.filter(want).length;
  }

  /** The cheapest that Toad sells. */
  cheapestForSale(want: ItemTest): Purchasable | undefined {
    return this.view.content.stock
      .filter(({ kind }) => want(kind.specimen))
      .sort((a, b) => a.price - b.price)[0];
  }

  /** The portions in the bottle, newest last. */
  get water(): readonly string[] | undefined {
    return this.bottle?.portions;
  }

  /** The most that whoever has the key can cost in a turn, known before he is in sight. */
  get keyBearersWorstBlow(): number {
    return (this.knownWorst ??= this.view
      .actorsWith(Status.UnlocksHandcuffs)
      .reduce((worst, { worstBlow }) => Math.max(worst, worstBlow), 0));
  }

  actors(capability: Status): ActorView[] {
    return this.view.actors.filter((actor) => actor.hasCapability(capability));
  }

  tilesWith(want: ItemTest): TileView[] {
    return this.view.features.filter(({ items }) => items.length > 0 && items.some(want));
  }

  /** The enemies that can strike Mario where he stands, oldest first. */
  get attackers(): ActorView[] {
    return this.view.tileAt(this.mario).attackers.sort((a, b) => a.id - b.id);
  }

  /** The worst that the enemies in reach of a tile can do in a turn. */
  worstDamageAt(point: Point): number {
    if (!this.enemyMap.mayStrike(point)) return 0;
    return this.view.tileAt(point).attackers.reduce((sum, enemy) => sum + enemy.worstBlow, 0);
  }

  get enemyMap(): EnemyMap {
    return (this.knownEnemyMap ??= new EnemyMap(this.enemies, this.view));
  }

  /** The most that staying where he is can cost Mario in this turn. */
  get threat(): number {
    return this.menu.find(({ id }) => id === "wait")?.forecast.harm ?? 0;
  }

  /** The turns that Mario needs, on average, to defeat an enemy. */
  turnsToBeat({ hp }: ActorView): number {
    const { damage = 0, hitChance = 0 } = this.mario.weapon ?? {};
    return (this.isInvincible ? 1 : Math.ceil(hp / damage)) / hitChance;
  }
}

export function isAffordable({ offer }: MenuEntry): boolean {
  return offer.type !== "buy" || offer.price <= offer.balance;
}

export const isDeadly = ({ forecast }: MenuEntry): boolean => forecast.risk === "deadly";
