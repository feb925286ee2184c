import type { Point } from "../../engine/geometry";
import type { Tile } from "../kingdom";
import type { Water, WaterStrength } from "../water";
import type { MarioWorld } from "../world/mario-world";

// A role is an interface with the test that finds it. The tests that run in every turn read a member,
// because `in` is several times slower across many classes. Those here suit more than one sort of thing.

export interface Resettable {
  reset(world: MarioWorld, location: Tile): void;
  /** Runs once everything has reset itself, for what depends on the others. */
  afterReset?(world: MarioWorld): void;
  /** For an enemy that a reset leaves in the game: where it will stand, if nobody is there. */
  readonly postAfterReset?: Tile | undefined;
}
export const isResettable = (thing: object): thing is Resettable => "reset" in thing;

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
