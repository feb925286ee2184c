import type { Direction } from "../../engine/geometry";
import type { MarioWorld } from "../world/mario-world";

export interface Explosive {
  explode(world: MarioWorld): void;
}
export const isExplosive = (thing: object): thing is Explosive => "explode" in thing;

export interface Speaker {
  lines(world: MarioWorld): readonly string[];
}
export const isSpeaker = (thing: object): thing is Speaker =>
  (thing as Partial<Speaker>).lines !== undefined;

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

/** An actor that can lose its next turn. */
export interface Dazable {
  isDazed: boolean;
}
export const isDazable = (thing: object): thing is Dazable => "isDazed" in thing;
