import type { Entity } from "../../engine/entity";
import type { Random } from "../../engine/random";
import type { GameArchive, GameItem, Kingdom, Tile } from "../../game/kingdom";
import type { MarioWorld } from "../../game/mario-world";
import type { Fields, Snapshot, Thing } from "./schema";

/** Leaves out zero, false and empty, so a field added later reads as such in an older save. */
class ArchiveWriter implements GameArchive {
  constructor(private readonly fields: Fields) {}

  count(name: string, value: number): number {
    if (value !== 0) this.fields[name] = value;
    return value;
  }

  flag(name: string, value: boolean): boolean {
    if (value) this.fields[name] = true;
    return value;
  }

  word<W extends string>(name: string, value?: W): W | undefined {
    if (value !== undefined) this.fields[name] = value;
    return value;
  }

  words<W extends string>(name: string, value: W[]): W[] {
    if (value.length > 0) this.fields[name] = [...value];
    return value;
  }

  place(name: string, value: Tile | undefined): Tile | undefined {
    if (value) this.fields[name] = [value.map.index, value.x, value.y];
    return value;
  }

  items(name: string, value: GameItem[]): GameItem[] {
    if (value.length > 0) this.fields[name] = value.map(saveThing);
    return value;
  }

  dice(name: string, stream: Random): void {
    this.fields[name] = stream.state;
  }
}

function save<T extends Fields>(owner: { persist?(archive: GameArchive): void }, record: T): T {
  owner.persist?.(new ArchiveWriter(record));
  return record;
}

function saveThing(thing: Entity<Kingdom>): Thing {
  return save(thing, { kind: thing.kind });
}

export function saveSnapshot(world: MarioWorld): Snapshot {
  return {
    world: save(world, {}),
    zones: world.maps.map((zone) => {
      const tiles = zone.alteredLocations().map(({ x, y, hasOwnGround, ground, items }) => ({
        x,
        y,
        ground: hasOwnGround ? saveThing(ground) : undefined,
        items: items.length > 0 ? items.map(saveThing) : undefined,
      }));
      return save(zone, { tiles });
    }),
    actors: [...world.actors].map((actor) => {
      const { map, x, y } = actor.location;
      return save(actor, { kind: actor.kind, at: [map.index, x, y] });
    }),
  };
}
