import * as v from "valibot";
import type { ActiveEffect } from "../../engine/actor";
import type { CountField } from "../../engine/archive";
import type { Random } from "../../engine/random";
import type { Registry } from "../../game/content/content";
import type { GameArchive, GameItem, GameEntity, MarioTypes, Tile } from "../../game/types";
import type { MarioWorld } from "../../game/world/mario-world";
import { refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { quote } from "../../support/user-text";
import { Count, Thing, type Fields } from "./schema";

const Word = v.pipe(v.string(), v.maxLength(LIMITS.nameLength));
const Words = v.array(Word);
const Counts = v.array(Count);
const Things = v.array(Thing);
const Flag = v.boolean();
const Place = v.strictTuple([Count, Count, Count]);
const Int32 = v.pipe(v.number(), v.integer(), v.minValue(-(2 ** 31)), v.maxValue(2 ** 31 - 1));
// A generator whose state is four zeros would draw zero for ever.
const DiceState = v.pipe(
  v.strictTuple([Int32, Int32, Int32, Int32]),
  v.check((state) => state.some((word) => word !== 0)),
);

/** Gives an object its saved fields, and refuses any field that is not valid. */
export class ArchiveReader implements GameArchive {
  constructor(
    private readonly fields: Fields,
    private readonly world: MarioWorld,
  ) {}

  count(name: string, _value: number, field?: CountField): number {
    const count = this.read(name, Count) ?? field?.default ?? 0;
    return count >= (field?.least ?? 0) ? count : invalid(name);
  }

  counts(name: string): readonly number[] {
    return this.read(name, Counts) ?? [];
  }

  flag(name: string, _value: boolean, usual = false): boolean {
    return this.read(name, Flag) ?? usual;
  }

  word<T extends string>(name: string, _value?: T, allowed?: readonly T[]): T | undefined {
    const word = this.read(name, Word) as T | undefined;
    return word === undefined || !allowed || allowed.includes(word) ? word : invalid(name);
  }

  words<T extends string>(name: string, _value: readonly T[], allowed?: readonly T[]): T[] {
    const words = (this.read(name, Words) ?? []) as T[];
    return !allowed || words.every((word) => allowed.includes(word)) ? words : invalid(name);
  }

  place(name: string): Tile | undefined {
    const place = this.read(name, Place);
    return place && (this.world.maps[place[0]]?.find(place[1], place[2]) ?? invalid(name));
  }

  items(name: string): GameItem[] {
    const { world } = this;
    return (this.read(name, Things) ?? []).map((item) =>
      loadThing(item, world.content.items, world),
    );
  }

  effects(name: string): ActiveEffect<MarioTypes>[] {
    return (this.read(name, Words) ?? []).map((word) => ({
      effect: this.world.content.effects.find((known) => known.name === word) ?? invalid(name),
      lastTurn: this.count(`${word}Until`, 0),
    }));
  }

  dice(name: string, stream: Random): void {
    const state = this.read(name, DiceState);
    if (state) stream.state = state;
  }

  private read<T>(name: string, schema: v.GenericSchema<T>): T | undefined {
    const value = this.fields[name];
    return value === undefined || v.is(schema, value) ? value : invalid(name);
  }
}

export function invalid(name: string): never {
  return refuse(`the snapshot's "${name}" is not valid`);
}

export function loadThing<T extends GameEntity>(
  saved: Thing,
  kinds: Registry<T>,
  world: MarioWorld,
): T {
  const kind = kinds.find(saved.kind);
  if (!kind) refuse(`the snapshot holds an unknown kind ${quote(saved.kind)}`);
  const thing = kind.create();
  thing.persist?.(new ArchiveReader(saved, world));
  return thing;
}
