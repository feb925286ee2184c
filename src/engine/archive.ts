import type { ActiveEffect } from "./actor";
import type { Item } from "./item";
import type { Location } from "./location";
import type { Random } from "./random";
import type { GameTypes } from "./game-types";

export interface CountField {
  /** A save leaves out a field that has its default, so adding a field changes no old checksum. */
  readonly default?: number;
  readonly least?: number;
  /** No rule depends on the value of a tally, so the state key leaves it out. */
  readonly isTally?: boolean;
}

/**
 * Saves, loads and copies through one method: `this.age = archive.count("age", this.age)`.
 * A writer notes the value and hands it back; a reader checks the stored one and hands that back.
 * Unless a field declares otherwise, its default is zero, false, empty or nothing.
 */
export interface Archive<S extends GameTypes> {
  count(name: string, value: number, field?: CountField): number;
  counts(name: string, value: readonly number[]): readonly number[];
  flag(name: string, value: boolean, usual?: boolean): boolean;
  word<T extends string>(name: string, value?: T, allowed?: readonly T[]): T | undefined;
  words<T extends string>(name: string, value: readonly T[], allowed?: readonly T[]): readonly T[];
  place(name: string, value: Location<S> | undefined): Location<S> | undefined;
  items(name: string, value: readonly Item<S>[]): readonly Item<S>[];
  effects(name: string, value: readonly ActiveEffect<S>[]): readonly ActiveEffect<S>[];
  /** A stream that a save lacks stays as its seed made it. */
  dice(name: string, stream: Random): void;
}

export const TALLY: CountField = { isTally: true };
/** A serial number, such as a turn or an id, counts from 1. */
export const SERIAL: CountField = { least: 1, isTally: true };
