import type { Spell } from "../../engine/actor";
import type { Random } from "../../engine/random";
import type { Shelf } from "../content/content";
import type { GameArchive, GameItem, GameThing, Kingdom, Persistent, Tile } from "../kingdom";
import { isContainer } from "../roles/ground-roles";
import { MarioWorld } from "./mario-world";

/** Treats every field alike, whatever its name. Lists never change, so two worlds may share one. */
abstract class Relay implements GameArchive {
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
  effects(_name: string, value: readonly Spell<Kingdom>[]): readonly Spell<Kingdom>[] {
    return this.pass(value);
  }
  dice(_name: string, stream: Random): void {
    const passed = this.pass(stream);
    if (passed !== stream) stream.state = passed.state;
  }
}

class Recorder extends Relay {
  readonly tape: unknown[] = [];
  length = 0;

  protected pass<T>(value: T): T {
    return (this.tape[this.length++] = value);
  }
}

/** Hands a thing of one world the fields of its twin in another. */
class Copier extends Relay {
  private readonly recorder = new Recorder();
  private next = 0;

  constructor(private readonly world: MarioWorld) {
    super();
  }

  copy<T extends Persistent>(from: Persistent, to: T): T {
    // An actor's items are copied in the middle of its own fields, so each has its own stretch of tape.
    const { recorder, next: outer } = this;
    const start = (this.next = recorder.length);
    from.persist?.(recorder);
    to.persist?.(this);
    recorder.length = start;
    this.next = outer;
    return to;
  }

  twinOf<T extends GameThing>(thing: T, kinds: Shelf<T>): T {
    return this.copy(thing, kinds.get(thing.kind).create());
  }

  tileLike({ map, x, y }: Tile): Tile {
    return this.world.zoneOf({ map }).at(x, y);
  }

  override place(name: string, value: Tile | undefined): Tile | undefined {
    const tile = super.place(name, value);
    return tile && this.tileLike(tile);
  }

  override items(name: string, value: readonly GameItem[]): readonly GameItem[] {
    const items = super.items(name, value);
    return items.length === 0
      ? items
      : items.map((item) => this.twinOf(item, this.world.content.items));
  }

  protected pass<T>(own: T): T {
    const { tape, length } = this.recorder;
    return this.next < length ? (tape[this.next++] as T) : own;
  }
}

/**
 * An independent copy, made through `persist` as a save is, but with no text between. It has only
 * what a player can see: every block in it holds a coin.
 */
export function forkAsSeen(world: MarioWorld): MarioWorld {
  return copyInto(new MarioWorld(world.plan, world.seed), world, true);
}

/** The same with all its secrets. */
export function copyOf(world: MarioWorld): MarioWorld {
  return copyInto(new MarioWorld(world.plan, world.seed), world);
}

/** Makes a world the same as another of its plan. */
export function overwrite(world: MarioWorld, model: MarioWorld): void {
  for (const actor of world.actors) world.removeActor(actor);
  for (const zone of world.maps) for (const tile of zone.alteredLocations()) tile.clear();
  copyInto(world, model);
}

function copyInto(empty: MarioWorld, model: MarioWorld, isVeiled = false): MarioWorld {
  const { actors, items, grounds } = empty.content;
  const copier = new Copier(empty);
  copier.copy(model, empty);
  for (const original of model.maps) {
    const zone = copier.copy(original, empty.zoneOf({ map: original }));
    for (const from of original.alteredLocations()) {
      const tile = zone.at(from.x, from.y);
      if (from.hasOwnGround) tile.setGround(copier.twinOf(from.ground, grounds));
      if (isVeiled && isContainer(tile.ground)) tile.ground.holds = undefined;
      for (const item of from.items) tile.addItem(copier.twinOf(item, items));
    }
    zone.shareWalks(original);
  }
  for (const actor of model.actors) {
    const twin =
      actor === model.mario ? copier.copy(actor, empty.mario) : copier.twinOf(actor, actors);
    empty.placeActor(twin, copier.tileLike(actor.location));
  }
  return empty;
}
