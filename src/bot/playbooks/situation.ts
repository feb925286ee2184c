import { stepFrom, type Point } from "../../engine/geometry";
import type { ItemVerb } from "../../game/offers";
import type { Purchasable } from "../../game/roles";
import { Status } from "../../game/status";
import type { ActorView } from "../../playthrough/actor-view";
import type { MenuEntry } from "../../playthrough/playthrough";
import type { ItemView, TileView } from "../../playthrough/tile-view";
import type { View } from "../../playthrough/view";
import { EnemyMap } from "./enemy-map";
import type { Reason } from "../reasons";
import { isBottle, type ItemTest } from "../item-tests";

export interface Decision {
  readonly entry: MenuEntry;
  readonly reason: Reason;
}

/**
 * A goal is one thing worth doing. It decides, or returns nothing and leaves the turn to the next.
 */
export type Goal = (situation: Situation) => Decision | undefined;

/**
 * Holds the view and the menu, which is all that a playbook gets, and answers the goals' questions.
 */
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

  /** Decides on an action, if it is on the menu and Mario can pay for it. */
  choose(id: string, reason: Reason): Decision | undefined {
    const entry = this.menu.find((offered) => offered.id === id);
    return entry && isAffordable(entry) ? { entry, reason } : undefined;
  }

  /** Decides to pick up, eat or buy any item that passes a test, if the menu offers that. */
  use(verb: ItemVerb, wanted: ItemTest, reason: Reason): Decision | undefined {
    const isWanted = (entry: MenuEntry): boolean =>
      entry.id.startsWith(verb) &&
      entry.offer.type === verb &&
      wanted(this.view.content.items.get(entry.id.slice(verb.length + 1)).prototype);
    const entry = this.menu.find((offered) => isWanted(offered) && isAffordable(offered));
    return entry && { entry, reason };
  }

  countCarried(wanted: ItemTest): number {
    return this.view.inventory.filter(wanted).length;
  }

  /** Finds the cheapest item that Toad sells and that passes a test. */
  cheapestForSale(wanted: ItemTest): Purchasable | undefined {
    return this.view.content.stock
      .filter(({ kind }) => wanted(kind.prototype))
      .sort((a, b) => a.price - b.price)[0];
  }

  /** Lists the portions in the bottle, newest last. */
  get water(): readonly string[] | undefined {
    return this.bottle?.portions;
  }

  /** Gives the most damage that the key's bearer can do in a turn, even before he is in sight. */
  get keyBearersWorstBlow(): number {
    return (this.knownWorst ??= this.view
      .actorsWith(Status.UnlocksHandcuffs)
      .reduce((worst, { worstBlow }) => Math.max(worst, worstBlow), 0));
  }

  actors(capability: Status): ActorView[] {
    return this.view.actors.filter((actor) => actor.hasCapability(capability));
  }

  tilesWith(wanted: ItemTest): TileView[] {
    return this.view.features.filter(({ items }) => items.length > 0 && items.some(wanted));
  }

  /** Lists the enemies that can strike Mario where he stands, oldest first. */
  get attackers(): ActorView[] {
    return this.view.tileAt(this.mario).attackers.sort((a, b) => a.id - b.id);
  }

  /** Gives the most damage that the enemies in reach of a tile can do in a turn. */
  worstDamageAt(point: Point): number {
    if (!this.enemyMap.mayStrike(point)) return 0;
    return this.view.tileAt(point).attackers.reduce((sum, enemy) => sum + enemy.worstBlow, 0);
  }

  get enemyMap(): EnemyMap {
    return (this.knownEnemyMap ??= new EnemyMap(this.enemies, this.view));
  }

  /** Gives the most damage that Mario can take in this turn if he stays where he is. */
  get threat(): number {
    return this.menu.find(({ id }) => id === "wait")?.forecast.harm ?? 0;
  }

  /** Gives the tile on which Mario stands after a choice, if a jump does not fail. */
  tileAfter({ offer }: MenuEntry): TileView {
    const isStep = "direction" in offer && offer.type !== "attack";
    return this.view.tileAt(isStep ? stepFrom(this.mario, offer.direction) : this.mario);
  }

  /** Tells whether a choice ends on a hazard that takes all of Mario's HP. */
  isSureToKill(entry: MenuEntry): boolean {
    return (this.tileAfter(entry).hazard?.damage ?? 0) >= this.mario.hp;
  }

  /** Gives the turns that Mario needs, on average, to defeat an enemy. */
  turnsToBeat({ hp }: ActorView): number {
    const { damage = 0, hitChance = 0 } = this.mario.weapon ?? {};
    return (this.isInvincible ? 1 : Math.ceil(hp / damage)) / hitChance;
  }
}

export function isAffordable({ offer }: MenuEntry): boolean {
  return offer.type !== "buy" || offer.price <= offer.balance;
}

export const isDeadly = ({ forecast }: MenuEntry): boolean => forecast.risk === "deadly";
