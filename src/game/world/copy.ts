import type { Random } from "../../engine/random";
import type { Content, Registry } from "../content/content";
import type { GameEvent } from "../events";
import { isContainer } from "../roles";
import type { GameActor, GameArchive, GameEntity, GameItem, Persistent, Tile } from "../types";
import type { MarioWorld } from "./mario-world";

// A copy goes through the same `persist` methods as a save, so no class lists its fields twice. The
// original writes its values onto a tape, and the copy reads them back in the same order.

/** An archive that treats every field alike. Lists are never changed in place, so copies may share them. */
abstract class TapeArchive implements GameArchive {
  protected abstract pass<T>(value: T): T;

  count(_name: string, value: number): number {
    return this.pass(value);
  }
  counts(_name: string, value: readonly number[]): readonly number[] {
    return this.pass(value);
  }
  flag(_name: string, value: boolean): boolean {
    return this.pass(value);
  }
  word<T extends string>(_name: string, value?: T): T | undefined {
    return this.pass(value);
  }
  words<T extends string>(_name: string, value: readonly T[]): readonly T[] {
    return this.pass(value);
  }
  place(_name: string, value: Tile | undefined): Tile | undefined {
    return this.pass(value);
  }
  items(_name: string, value: readonly GameItem[]): readonly GameItem[] {
    return this.pass(value);
  }
  effects(_name: string, value: GameActor["effects"]): GameActor["effects"] {
    return this.pass(value);
  }
  dice(_name: string, stream: Random): void {
    const passed = this.pass(stream);
    if (passed !== stream) stream.state = passed.state;
  }
}

class TapeWriter extends TapeArchive {
  readonly tape: unknown[] = [];
  length = 0;

  protected pass<T>(value: T): T {
    return (this.tape[this.length++] = value);
  }
}

/** Gives entities in one world the fields of their originals in another. */
class Copier extends TapeArchive {
  private readonly writer = new TapeWriter();
  private next = 0;

  constructor(private readonly world: MarioWorld) {
    super();
  }

  copyFields<T extends Persistent>(from: Persistent, to: T): T {
    // An actor's items are copied in the middle of its own fields, so the tape is used as a stack.
    const { writer, next: outer } = this;
    const start = (this.next = writer.length);
    from.persist?.(writer);
    to.persist?.(this);
    writer.length = start;
    this.next = outer;
    return to;
  }

  clone<T extends GameEntity>(entity: T, kinds: Registry<T>): T {
    return this.copyFields(entity, kinds.get(entity.kind).create());
  }

  sameTile({ map, x, y }: Tile): Tile {
    return this.world.zoneOf({ map }).at(x, y);
  }

  override place(name: string, value: Tile | undefined): Tile | undefined {
    const tile = super.place(name, value);
    return tile && this.sameTile(tile);
  }

  override items(name: string, value: readonly GameItem[]): readonly GameItem[] {
    const items = super.items(name, value);
    return items.length === 0
      ? items
      : items.map((item) => this.clone(item, this.world.content.items));
  }

  protected pass<T>(own: T): T {
    const { tape, length } = this.writer;
    return this.next < length ? (tape[this.next++] as T) : own;
  }
}

/** Makes an independent copy that plays on exactly as the original would. */
export function copyWorld<W extends MarioWorld>(world: W): W {
  const empty = world.content.edition.createWorld(world.plan, world.seed) as W;
  copyInto(empty, world);
  return empty;
}

/** Makes a copy that has only what a player can see. Every block in it holds a guess, by default a coin. */
export function copyAsSeen<W extends MarioWorld>(world: W, guess?: string): W {
  const copy = copyWorld(world);
  for (const zone of copy.maps) {
    for (const { ground } of zone.alteredLocations()) if (isContainer(ground)) ground.holds = guess;
  }
  return copy;
}

/** Whether a turn has opened a block, and so has brought out what `copyAsSeen` only guesses. */
export const opensBlock = (events: readonly GameEvent[], { grounds }: Content): boolean =>
  events.some(
    (event) => event.type === "triggered" && isContainer(grounds.get(event.ground).prototype),
  );

/** Makes a world the same as another that has the same plan. */
export function overwriteWorld(world: MarioWorld, original: MarioWorld): void {
  for (const actor of world.actors) world.removeActor(actor);
  for (const zone of world.maps) for (const tile of zone.alteredLocations()) tile.clear();
  copyInto(world, original);
}

function copyInto(empty: MarioWorld, original: MarioWorld): void {
  const { actors, items, grounds } = empty.content;
  const copier = new Copier(empty);
  copier.copyFields(original, empty);
  for (const map of original.maps) {
    const zone = copier.copyFields(map, empty.zoneOf({ map }));
    for (const from of map.alteredLocations()) {
      const tile = zone.at(from.x, from.y);
      if (from.hasOwnGround) tile.setGround(copier.clone(from.ground, grounds));
      for (const item of from.items) tile.addItem(copier.clone(item, items));
    }
    zone.onCopiedFrom?.(map);
  }
  for (const actor of original.actors) {
    const isMario = actor === original.mario;
    const clone = isMario ? copier.copyFields(actor, empty.mario) : copier.clone(actor, actors);
    empty.placeActor(clone, copier.sameTile(actor.location));
  }
}
