import type { Direction, Point } from "../engine/geometry";
import type { Content } from "./content/content";
import type { ItemKind } from "./content/kind";
import type { Effect } from "./effects";
import type { Waste } from "./offers";
import { Status } from "./status";
import type { GameActor, Tile } from "./types";
import type { MarioWorld } from "./world/mario-world";

// A role is an interface that any actor, item or ground can take on, with a function that tests for
// it. The tests that run in every turn read a member, because `in` is slower across many classes.

export interface Speaker {
  lines(world: MarioWorld): readonly string[];
}
export const isSpeaker = (entity: object): entity is Speaker =>
  (entity as Partial<Speaker>).lines !== undefined;

/** An actor that attacks Mario without warning once he is in reach. */
export interface Attacker {
  /** From how many tiles away it attacks, along a clear row, column or diagonal. */
  readonly reach: number;
  isChasing(world: MarioWorld): boolean;
  /** In a fight for HP, the most that one attack can cost Mario in a turn. */
  maxDamage?(content: Content): number;
}
export const isAttacker = (entity: object): entity is Attacker =>
  (entity as Partial<Attacker>).reach !== undefined;

/** An actor that counts turns down to something. */
export interface Timed {
  timer: number;
}
export const isTimed = (entity: object): entity is Timed =>
  (entity as Partial<Timed>).timer !== undefined;

/** An actor that keeps to one direction. */
export interface HasHeading {
  readonly heading: Direction;
  setHeading(direction: Direction, world: MarioWorld): void;
}
export const hasHeading = (entity: object): entity is HasHeading =>
  (entity as Partial<HasHeading>).heading !== undefined;

/** An actor or a ground that shows which tiles it is about to hit. */
export interface Marker {
  /** The indexes of those tiles, in reading order of the map. */
  readonly marks: readonly number[];
  /** Replaces its marks. */
  mark?(tiles: readonly Point[], world: MarioWorld): void;
  /** Works its marks out anew, for a marker whose marks depend on its place or on the ground. */
  markAgain?(world: MarioWorld): void;
}
export const isMarker = (entity: object): entity is Marker =>
  (entity as Partial<Marker>).marks !== undefined;

/** What lets a boss be hurt. */
export type Weakness =
  "crash" | "dizzy" | "blast" | "kick" | "fall" | "escort" | "back" | "breather";

/** What a player can see of a boss, besides its HP, which are the hits that it has left. */
export interface BossFacts {
  readonly weakness: Weakness;
  /** Any blow would count as a hit now. */
  readonly isOpen: boolean;
  /** So many blows that do not hurt it would knock it open. With 0, none would. */
  readonly blowsToOpen: number;
}
export const isBoss = (entity: object): entity is BossFacts => "weakness" in entity;

/** An enemy that a hit shuts, so that nothing hurts it until its next turn. */
export const isShut = (entity: object): boolean => "isShut" in entity && entity.isShut === true;

/** An entity that answers classic's reset. */
export interface Resettable {
  reset(world: MarioWorld, location: Tile): void;
  /** Runs once everything has reset itself, for a step that depends on the others. */
  afterReset?(world: MarioWorld): void;
  /** For an enemy that survives a reset: where it will stand, if that tile is free. */
  readonly tileAfterReset?: Tile | undefined;
}
export const isResettable = (entity: object): entity is Resettable => "reset" in entity;

/** A ground or an item that hurts whoever ends a turn on it. */
export interface Hazard {
  readonly damagePerTurn: number;
}
export const isHazard = (entity: object): entity is Hazard =>
  (entity as Partial<Hazard>).damagePerTurn !== undefined;

/** An item that can be eaten or otherwise used up. */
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
export const isConsumable = (entity: object): entity is Consumable =>
  (entity as Partial<Consumable>).consume !== undefined;

/** What Toad sells. His stock never runs out, so this names a kind and not one item. */
export interface Purchasable {
  readonly kind: ItemKind;
  readonly price: number;
}

/** An item that Toad offers only to a buyer who has a use for it. */
export interface LimitedStock {
  isInStock(buyer: GameActor): boolean;
}
export const hasLimitedStock = (entity: object): entity is LimitedStock => "isInStock" in entity;

/** An item that Mario puts on as soon as it is his, and never carries. */
export interface Wearable extends LimitedStock {
  readonly effect: Effect;
  putOn(world: MarioWorld, foundOn?: Tile): void;
}
export const isWearable = (entity: object): entity is Wearable =>
  (entity as Partial<Wearable>).putOn !== undefined;

/** An item that never wears out, so that a second one is of no use. */
export interface Durable {
  isSpareFor(owner: GameActor): boolean;
}
export const wasteOfGetting = (item: object, owner: GameActor): Waste | undefined =>
  (item as Partial<Durable>).isSpareFor?.(owner) ? "has-item" : undefined;

export interface Money {
  value: number;
}
export const isMoney = (entity: object): entity is Money => "value" in entity;

/** A ground that some actors flatten by walking into it. */
export interface Crushable {
  givesWayTo(actor: GameActor): boolean;
}
export const isCrushable = (entity: object): entity is Crushable =>
  (entity as Partial<Crushable>).givesWayTo !== undefined;

/** A ground with an item in it that the player cannot see. */
export interface Container {
  /** The item's kind. A container that names none holds a coin. */
  holds: string | undefined;
}
export const isContainer = (entity: object): entity is Container => "holds" in entity;

/** An actor that breeds a kind of enemy which a world's legend can choose. */
export interface Breeder {
  breeds: string | undefined;
}
export const isBreeder = (entity: object): entity is Breeder => "breeds" in entity;

/** A container may hold any item but a key, a red coin or a mark, since the player must see what the goal needs. */
export const canBeHidden = ({ prototype }: ItemKind): boolean =>
  ![Status.UnlocksHandcuffs, Status.RedCoin, Status.MarksTile].some((it) =>
    prototype.hasCapability(it),
  );

/** A ground that faces one of several directions, and has a glyph for each. */
export interface Oriented {
  readonly glyphs: Readonly<Partial<Record<Direction, string>>>;
}
export const isOriented = (entity: object): entity is Oriented => "glyphs" in entity;

/** A ground that throws whoever enters it several tiles on. */
export interface Launcher {
  readonly launchDistance: number;
}
export const isLauncher = (entity: object): entity is Launcher => "launchDistance" in entity;
