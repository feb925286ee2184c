import type { Direction } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import type { GameActor, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";

// A kind takes on these roles to say how it answers a stomp, a shove, a strike or a fall.

export interface Stompable {
  readonly canBeStomped: boolean;
  onStomp(world: AdventureWorld): void;
}
export const isStompable = (entity: object): entity is Stompable =>
  "canBeStomped" in entity && entity.canBeStomped === true;

export interface Shovable {
  readonly canBeShoved: boolean;
  onShove(direction: Direction, world: AdventureWorld): void;
}
export const isShovable = (entity: object): entity is Shovable =>
  "canBeShoved" in entity && entity.canBeShoved === true;

/** An actor other than Mario that a strike, a bullet, a blast or a shell can hit. */
export interface Strikable {
  readonly canBeStruck: boolean;
  onStrike(cause: string, world: AdventureWorld): void;
  /** Without this method, fire counts as an ordinary strike. */
  onBurn?(world: AdventureWorld): void;
}
export const isStrikable = (entity: object): entity is Strikable =>
  "canBeStruck" in entity && entity.canBeStruck === true;

/** An actor that may live through a fall into a pit. */
export interface FallSurvivor {
  onFall(cause: string, world: AdventureWorld): void;
}
export const isFallSurvivor = (entity: object): entity is FallSurvivor => "onFall" in entity;

export interface Explosive {
  explode(world: AdventureWorld): void;
}
export const isExplosive = (entity: object): entity is Explosive => "explode" in entity;

export interface Sleeper {
  isAsleep(world: AdventureWorld): boolean;
}
export const isSleeper = (entity: object): entity is Sleeper => "isAsleep" in entity;

/** An actor that reacts to Mario's every move, even one that has stopped the world. */
export interface Watcher {
  watch(world: AdventureWorld): void;
}
export const isWatcher = (entity: object): entity is Watcher => "watch" in entity;

/** An actor that acts as part of Mario's move, even one that has stopped the world. */
export interface Follower {
  followMove(world: AdventureWorld): void;
}
export const isFollower = (entity: object): entity is Follower =>
  (entity as Partial<Follower>).followMove !== undefined;

/** Mario, or someone whom he would not harm. */
export const isFriend = (actor: GameActor): boolean =>
  [Status.Hero, Status.Captive, Status.Trader].some((role) => actor.hasCapability(role));

/** An actor that can be made to lose its next turn. */
export interface Dazable {
  isDazed: boolean;
}
export const isDazable = (entity: object): entity is Dazable => "isDazed" in entity;

/** A ground that a shove, a shell or a blast sets off. */
export interface Bumpable {
  onBump(tile: Tile, world: AdventureWorld): void;
}
export const isBumpable = (entity: object): entity is Bumpable => "onBump" in entity;

/** A ground that may carry whoever steps on it into a pit. */
export interface Trap {
  isTrapFor(actor: GameActor, here: Tile): boolean;
}
export const mayBeTrap = (ground: object): ground is Trap => "isTrapFor" in ground;
