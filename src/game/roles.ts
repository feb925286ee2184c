import type { Jump } from "./appearance";
import type { ItemKind } from "./content/kind";
import type { Effect } from "./effects";
import type { GameActor, Tile } from "./kingdom";
import type { Water, WaterStrength } from "./water";
import type { MarioWorld } from "./world/mario-world";

// Roles that any actor, item or ground can take on, each with the test that finds it.

export interface Resettable {
  reset(world: MarioWorld, location: Tile): void;
  /** Runs once everything has reset itself, for what depends on the others. */
  afterReset?(world: MarioWorld): void;
  /** For an enemy that a reset leaves in the game: where it will stand, if nobody is there. */
  readonly postAfterReset?: Tile | undefined;
}
export const isResettable = (thing: object): thing is Resettable => "reset" in thing;

export interface Consumable {
  /** What it gives besides HP. */
  readonly effect?: Effect | undefined;
  /** The max HP that it adds for good. */
  readonly bonus?: number;
  /** The HP that an eater would be left with. */
  hpAfter(eater: GameActor): number;
  consume(eater: GameActor, world: MarioWorld): void;
}
export const isConsumable = (thing: object): thing is Consumable => "consume" in thing;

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

export interface Money {
  value: number;
}
export const isMoney = (thing: object): thing is Money => "value" in thing;

/** A ground that Mario jumps onto. */
export interface Jumpable {
  readonly jump: Jump;
}
export const isJumpable = (thing: object): thing is Jumpable => "jump" in thing;

/** A ground that some actors flatten by walking into it. */
export interface Brittle {
  givesWayTo(actor: GameActor): boolean;
}
export const isBrittle = (thing: object): thing is Brittle => "givesWayTo" in thing;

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
  readonly strength: WaterStrength;
  takePortion(world: MarioWorld): void;
}
export const isWaterSource = (thing: object): thing is WaterSource => "takePortion" in thing;

export interface Attacker {
  /** From how many tiles away it strikes, along a clear row, column or diagonal. */
  readonly reach: number;
  isChasing(world: MarioWorld): boolean;
}
export const isAttacker = (thing: object): thing is Attacker => "reach" in thing;
