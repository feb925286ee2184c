import * as v from "valibot";
import type { Entity } from "../../engine/entity";
import type { Random } from "../../engine/random";
import { ITEM_KINDS, type Kind } from "../../game/kinds";
import type { GameArchive, GameItem, Kingdom, Tile } from "../../game/kingdom";
import type { MarioWorld } from "../../game/mario-world";
import { refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { quote } from "../../support/user-text";
import { Count, Thing, type Fields } from "./schema";

const Word = v.pipe(v.string(), v.maxLength(LIMITS.nameLength));
const Words = v.array(Word);
const Things = v.array(Thing);
const Flag = v.boolean();
const Place = v.strictTuple([Count, Count, Count]);
const Int32 = v.pipe(v.number(), v.integer(), v.minValue(-(2 ** 31)), v.maxValue(2 ** 31 - 1));
// From four zeros the generator would draw zero for ever.
const Dice = v.pipe(
  v.strictTuple([Int32, Int32, Int32, Int32]),
  v.check((state) => state.some((word) => word !== 0)),
);

/** Hands an object its saved fields, each one checked. */
export class ArchiveReader implements GameArchive {
  constructor(
    private readonly fields: Fields,
    private readonly world: MarioWorld,
  ) {}

  count(name: string, _value: number, least = 0, most = Infinity): number {
    const count = this.read(name, Count) ?? 0;
    return count >= least && count <= most ? count : invalid(name);
  }

  flag(name: string): boolean {
    return this.read(name, Flag) ?? false;
  }

  word<T extends string>(name: string, _value?: T, allowed?: readonly T[]): T | undefined {
    const word = this.read(name, Word) as T | undefined;
    return word === undefined || !allowed || allowed.includes(word) ? word : invalid(name);
  }

  words<T extends string>(name: string, _value: T[], allowed: readonly T[]): T[] {
    const words = this.read(name, Words) ?? [];
    return words.map((word) => allowed.find((known) => known === word) ?? invalid(name));
  }

  place(name: string): Tile | undefined {
    const place = this.read(name, Place);
    return place && (this.world.maps[place[0]]?.find(place[1], place[2]) ?? invalid(name));
  }

  items(name: string): GameItem[] {
    return (this.read(name, Things) ?? []).map((item) => loadThing(item, ITEM_KINDS, this.world));
  }

  dice(name: string, stream: Random): void {
    stream.state = this.read(name, Dice) ?? invalid(name);
  }

  private read<T>(name: string, schema: v.GenericSchema<T>): T | undefined {
    const value = this.fields[name];
    return value === undefined || v.is(schema, value) ? value : invalid(name);
  }
}

export function invalid(name: string): never {
  return refuse(`the snapshot's "${name}" is not valid`);
}

export function loadThing<T extends Entity<Kingdom>>(
  saved: Thing,
  kinds: readonly Kind<T>[],
  world: MarioWorld,
): T {
  const kind = kinds.find(({ name }) => name === saved.kind);
  if (!kind) refuse(`the snapshot holds an unknown kind ${quote(saved.kind)}`);
  const thing = kind.create(world.rules);
  thing.persist?.(new ArchiveReader(saved, world));
  return thing;
}
