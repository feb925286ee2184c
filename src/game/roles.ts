import type { MarioWorld } from "./mario-world";
import type { Tile } from "./kingdom";
import type { Water } from "./water";

// Roles that any actor, item or ground can take on, each with the test that finds it.

export interface Resettable {
  reset(world: MarioWorld, location: Tile): void;
  /** Runs once everything has reset itself, for what depends on the others. */
  afterReset?(world: MarioWorld): void;
}
export const isResettable = (thing: object): thing is Resettable => "reset" in thing;

export interface Consumable {
  consume(world: MarioWorld): void;
}
export const isConsumable = (thing: object): thing is Consumable => "consume" in thing;

/** Toad sells every item that has a price. */
export interface Purchasable {
  readonly price: number;
  isInStock?(world: MarioWorld): boolean;
}
export const isPurchasable = (thing: object): thing is Purchasable => "price" in thing;

export interface Speaker {
  lines(world: MarioWorld): readonly string[];
}
export const isSpeaker = (thing: object): thing is Speaker => "lines" in thing;

/** A ground or an item that hurts whoever ends a turn on it. */
export interface Hazard {
  readonly damagePerTurn: number;
}
export const isHazard = (thing: object): thing is Hazard => "damagePerTurn" in thing;

export interface WaterSource {
  /** The next portion, or nothing when it is dry. */
  readonly water: Water | undefined;
  takePortion(world: MarioWorld): void;
}
export const isWaterSource = (thing: object): thing is WaterSource => "takePortion" in thing;

export interface Chaser {
  isChasing(world: MarioWorld): boolean;
}
export const isChaser = (thing: object): thing is Chaser => "isChasing" in thing;
