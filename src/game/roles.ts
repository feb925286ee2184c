import type { Direction, Point } from "../engine/geometry";
import type { Jump } from "./appearance";
import type { ItemKind } from "./content/kind";
import type { Effect } from "./effects";
import type { GameActor, Tile } from "./kingdom";
import type { Water, WaterStrength } from "./water";
import type { MarioWorld } from "./world/mario-world";

// Roles that any actor, item or ground can take on, each with the test that finds it. The tests that
// run in every turn read a member, because `in` is several times slower across many classes.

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

export interface Explosive {
  explode(world: MarioWorld): void;
}
export const isExplosive = (thing: object): thing is Explosive => "explode" in thing;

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
export const isBrittle = (thing: object): thing is Brittle =>
  (thing as Partial<Brittle>).givesWayTo !== undefined;

export interface Speaker {
  lines(world: MarioWorld): readonly string[];
}
export const isSpeaker = (thing: object): thing is Speaker =>
  (thing as Partial<Speaker>).lines !== undefined;

/** A ground or an item that hurts whoever ends a turn on it. */
export interface Hazard {
  readonly damagePerTurn: number;
}
export const isHazard = (thing: object): thing is Hazard =>
  (thing as Partial<Hazard>).damagePerTurn !== undefined;

export interface WaterSource {
  /** The next portion, or nothing when it is dry. */
  readonly water: Water | undefined;
  readonly strength: WaterStrength;
  takePortion(world: MarioWorld): void;
}
export const isWaterSource = (thing: object): thing is WaterSource =>
  (thing as Partial<WaterSource>).takePortion !== undefined;

export interface Stompable {
  readonly canBeStomped: boolean;
  stomped(world: MarioWorld): void;
}
export const isStompable = (thing: object): thing is Stompable =>
  "canBeStomped" in thing && thing.canBeStomped === true;

export interface Shovable {
  readonly canBeShoved: boolean;
  shoved(direction: Direction, world: MarioWorld): void;
}
export const isShovable = (thing: object): thing is Shovable =>
  "canBeShoved" in thing && thing.canBeShoved === true;

/** What a strike, a bullet, a blast or a shell can hit, Mario aside. */
export interface Strikable {
  readonly canBeStruck: boolean;
  struck(cause: string, world: MarioWorld): void;
  /** For one to which fire is not just a strike. */
  burnt?(world: MarioWorld): void;
}
export const isStrikable = (thing: object): thing is Strikable =>
  "canBeStruck" in thing && thing.canBeStruck === true;

/** What lets a boss be hurt. */
export type Weakness = "crash" | "blast" | "fall" | "escort" | "back" | "breather";

/** A boss. Its HP are its hits left. */
export interface Quarry {
  readonly weakness: Weakness;
  /** Whether any blow would be a hit now. */
  readonly isOpen: boolean;
}
export const isQuarry = (thing: object): thing is Quarry => "weakness" in thing;

/** One for which a fall need not be the end. */
export interface Faller {
  fell(cause: string, world: MarioWorld): void;
}
export const isFaller = (thing: object): thing is Faller => "fell" in thing;

export interface Sleeper {
  isAsleep(world: MarioWorld): boolean;
}
export const isSleeper = (thing: object): thing is Sleeper => "isAsleep" in thing;

/** An actor that counts its turns down to something. */
export interface Timed {
  timer: number;
}
export const isTimed = (thing: object): thing is Timed =>
  (thing as Partial<Timed>).timer !== undefined;

export interface Marker {
  /** The tiles that it is about to hit, by their place in reading order. */
  readonly marks: readonly number[];
  /** In place of what it had marked. */
  mark?(tiles: readonly Point[], world: MarioWorld): void;
  /** For one whose marks depend on the ground. */
  markAgain?(world: MarioWorld): void;
}
export const isMarker = (thing: object): thing is Marker =>
  (thing as Partial<Marker>).marks !== undefined;

/** An actor that keeps to one direction. */
export interface Headed {
  readonly heading: Direction;
  head(direction: Direction, world: MarioWorld): void;
}
export const isHeaded = (thing: object): thing is Headed =>
  (thing as Partial<Headed>).heading !== undefined;

export interface Attacker {
  /** From how many tiles away it strikes, along a clear row, column or diagonal. */
  readonly reach: number;
  isChasing(world: MarioWorld): boolean;
}
export const isAttacker = (thing: object): thing is Attacker =>
  (thing as Partial<Attacker>).reach !== undefined;

/** An actor that minds which way Mario has just gone, even when he has stopped the world. */
export interface Watcher {
  watch(world: MarioWorld): void;
}
export const isWatcher = (thing: object): thing is Watcher => "watch" in thing;

/** A ground that a shove, a shell or a blast sets off. */
export interface Bumpable {
  bumped(tile: Tile, world: MarioWorld): void;
}
export const isBumpable = (thing: object): thing is Bumpable => "bumped" in thing;

/** A ground with an item in it that nobody can see. */
export interface Container {
  /** A kind of item. Without one it holds a coin. */
  holds: string | undefined;
}
export const isContainer = (thing: object): thing is Container => "holds" in thing;

/** A ground that is laid facing one of some ways, each with its glyph. */
export interface Oriented {
  readonly glyphs: Readonly<Partial<Record<Direction, string>>>;
}
export const isOriented = (thing: object): thing is Oriented => "glyphs" in thing;

/** A ground that throws whoever enters so many tiles on. */
export interface Thrower {
  readonly throws: number;
}
export const isThrower = (thing: object): thing is Thrower => "throws" in thing;

/** An actor that can lose its next turn. */
export interface Dazable {
  isDazed: boolean;
}
export const isDazable = (thing: object): thing is Dazable => "isDazed" in thing;
