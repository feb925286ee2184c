import type { Item } from "./item";
import type { Location } from "./location";
import type { Random } from "./random";
import type { Setting } from "./setting";

/**
 * Saves and loads through one method: `this.age = archive.count("age", this.age)`.
 * A writer notes the value and hands it back; a reader checks the stored one and hands that back.
 */
export interface Archive<S extends Setting> {
  count(name: string, value: number, least?: number, most?: number): number;
  flag(name: string, value: boolean): boolean;
  word<T extends string>(name: string, value?: T, allowed?: readonly T[]): T | undefined;
  words<T extends string>(name: string, value: T[], allowed: readonly T[]): T[];
  place(name: string, value: Location<S> | undefined): Location<S> | undefined;
  items(name: string, value: Item<S>[]): Item<S>[];
  dice(name: string, stream: Random): void;
}
