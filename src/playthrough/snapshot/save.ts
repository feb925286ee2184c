import type { ActiveEffect } from "../../engine/actor";
import type { CountField } from "../../engine/archive";
import type { Random } from "../../engine/random";
import type { Content } from "../../game/content/content";
import type {
  GameArchive,
  GameItem,
  GameEntity,
  MarioTypes,
  Persistent,
  Tile,
} from "../../game/types";
import type { MarioWorld } from "../../game/world/mario-world";
import type { Fields, Snapshot, Thing } from "./schema";

/**
 * Writes an object's fields. A field at its default is left out, so adding a field to the game
 * changes no older save or checksum.
 */
class ArchiveWriter implements GameArchive {
  constructor(
    private readonly fields: Fields,
    private readonly content: Content,
  ) {}

  count(name: string, value: number, field?: CountField): number {
    if (value !== (field?.default ?? 0)) this.fields[name] = value;
    return value;
  }

  counts(name: string, value: readonly number[]): readonly number[] {
    if (value.length > 0) this.fields[name] = value;
    return value;
  }

  flag(name: string, value: boolean, usual = false): boolean {
    if (value !== usual) this.fields[name] = value;
    return value;
  }

  word<W extends string>(name: string, value?: W): W | undefined {
    if (value !== undefined) this.fields[name] = value;
    return value;
  }

  words<W extends string>(name: string, value: readonly W[]): readonly W[] {
    if (value.length > 0) this.fields[name] = [...value];
    return value;
  }

  place(name: string, value: Tile | undefined): Tile | undefined {
    if (value) this.fields[name] = [value.map.index, value.x, value.y];
    return value;
  }

  items(name: string, value: readonly GameItem[]): readonly GameItem[] {
    if (value.length > 0) this.fields[name] = value.map((item) => saveThing(item, this.content));
    return value;
  }

  effects(
    name: string,
    value: readonly ActiveEffect<MarioTypes>[],
  ): readonly ActiveEffect<MarioTypes>[] {
    if (value.length === 0) return value;
    this.fields[name] = value.map(({ effect }) => effect.name);
    if (value.every(({ lastTurn }) => lastTurn === 0)) return value;
    for (const effect of this.content.effects) {
      this.count(
        `${effect.name}Until`,
        value.find((spell) => spell.effect === effect)?.lastTurn ?? 0,
      );
    }
    return value;
  }

  dice(name: string, stream: Random): void {
    this.fields[name] = stream.state;
  }
}

function save<T extends Fields>(owner: Persistent, record: T, content: Content): T {
  owner.persist?.(new ArchiveWriter(record, content));
  return record;
}

export function saveThing(thing: GameEntity, content: Content): Thing {
  return save(thing, { kind: thing.kind }, content);
}

export function saveSnapshot(world: MarioWorld): Snapshot {
  const { content } = world;
  return {
    world: save(world, {}, content),
    zones: world.maps.map((zone) => {
      const tiles = zone.alteredLocations().map(({ x, y, hasOwnGround, ground, items }) => ({
        x,
        y,
        ground: hasOwnGround ? saveThing(ground, content) : undefined,
        items: items.length > 0 ? items.map((item) => saveThing(item, content)) : undefined,
      }));
      return save(zone, { tiles }, content);
    }),
    actors: [...world.actors].map((actor) => {
      const { map, x, y } = actor.location;
      return save(actor, { kind: actor.kind, at: [map.index, x, y] }, content);
    }),
  };
}
