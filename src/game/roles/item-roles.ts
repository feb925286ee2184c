import type { ItemKind } from "../content/kind";
import type { Effect } from "../effects";
import type { GameActor, Tile } from "../kingdom";
import type { Waste } from "../offers";
import type { MarioWorld } from "../world/mario-world";

export interface Consumable {
  /** What it gives besides HP. */
  readonly effect?: Effect | undefined;
  /** The max HP that it adds for good. */
  readonly bonus?: number;
  /** The HP that an eater would be left with. */
  hpAfter(eater: GameActor): number;
  /** Says why Mario would gain nothing by it now, if that is so. */
  wasteNow(world: MarioWorld): Waste | undefined;
  consume(eater: GameActor, world: MarioWorld): void;
}
export const isConsumable = (thing: object): thing is Consumable =>
  (thing as Partial<Consumable>).consume !== undefined;

/** What Toad sells. He has no end of it, so it is a kind and not an item. */
export interface Purchasable {
  readonly kind: ItemKind;
  readonly price: number;
}

/** An item that Toad does not always offer. */
export interface Rationed {
  isInStock(buyer: GameActor): boolean;
}
export const isRationed = (thing: object): thing is Rationed => "isInStock" in thing;

/** An item that is put on as soon as it is Mario's. */
export interface Wearable extends Rationed {
  readonly effect: Effect;
  putOn(world: MarioWorld, foundOn?: Tile): void;
}
export const isWearable = (thing: object): thing is Wearable =>
  (thing as Partial<Wearable>).putOn !== undefined;

/** An item of which a second is no use. */
export interface Durable {
  isSpareFor(owner: GameActor): boolean;
}
export const wasteOfGetting = (item: object, owner: GameActor): Waste | undefined =>
  (item as Partial<Durable>).isSpareFor?.(owner) ? "has-item" : undefined;

export interface Money {
  value: number;
}
export const isMoney = (thing: object): thing is Money => "value" in thing;
