import type { ActiveEffect } from "../../engine/actor";
import type { CountField } from "../../engine/archive";
import { LIMITS } from "../../support/limits";
import type { Content } from "../content/content";
import type { GameArchive, GameEntity, GameItem, MarioTypes, Persistent, Tile } from "../types";
import type { MarioWorld } from "./mario-world";

/** An archive that writes fields as character codes. It skips a field that is zero, false or empty. */
class KeyWriter implements GameArchive {
  readonly codes: number[] = [];
  private readonly itemIds: number[] = [];
  private field = 0;

  constructor(
    private readonly content: Content,
    private readonly turn: number,
  ) {}

  thing(thing: GameEntity): void {
    this.put(this.content.numberOf(thing.kind));
    this.fieldsOf(thing);
  }

  item(item: GameItem): void {
    this.itemIds.push(item.id);
    this.thing(item);
  }

  /** Writes the order of the items' ages, because a choice between two alike takes the older. */
  itemAges(): void {
    const byAge = this.itemIds.map((id, place) => ({ id, place })).sort((a, b) => a.id - b.id);
    for (const { place } of byAge) this.put(place);
  }

  fieldsOf(owner: Persistent): void {
    const outer = this.field;
    this.field = 0;
    owner.persist?.(this);
    this.field = outer;
    this.put(0);
  }

  /** Writes seven bits to a character, so that the text takes one byte for each character. */
  put(number: number): void {
    let rest = number;
    for (; rest >= 0x80; rest = Math.floor(rest / 0x80)) this.codes.push(0x80 + (rest % 0x80));
    this.codes.push(rest);
  }

  count(_name: string, value: number, field?: CountField): number {
    if (this.beginField(value !== 0 && !field?.isTally)) this.put(value);
    return value;
  }
  counts(_name: string, value: readonly number[]): readonly number[] {
    return this.list(value, (count) => this.put(count));
  }
  flag(_name: string, value: boolean): boolean {
    return this.beginField(value);
  }
  word<T extends string>(_name: string, value?: T): T | undefined {
    if (this.beginField(value !== undefined)) this.text(value ?? "");
    return value;
  }
  words<T extends string>(_name: string, value: readonly T[]): readonly T[] {
    return this.list(value, (word) => this.text(word));
  }
  place(_name: string, value: Tile | undefined): Tile | undefined {
    if (this.beginField(value !== undefined) && value) this.tile(value);
    return value;
  }
  items(_name: string, value: readonly GameItem[]): readonly GameItem[] {
    return this.list(value, (item) => this.item(item));
  }
  effects(
    _name: string,
    value: readonly ActiveEffect<MarioTypes>[],
  ): readonly ActiveEffect<MarioTypes>[] {
    return this.list(value, ({ effect, lastTurn }) =>
      this.text(`${effect.name}${lastTurn && lastTurn - this.turn + 1}`),
    );
  }
  dice(): void {
    // In a game that can be searched, dice only choose what someone says.
  }

  tile({ map, x, y }: Tile): void {
    this.put((y * map.width + x) * LIMITS.zones + map.index);
  }

  /** Moves on to the next field, and writes its number if a value is to follow. */
  private beginField(isWritten: boolean): boolean {
    this.field++;
    if (isWritten) this.put(this.field);
    return isWritten;
  }

  private list<T>(values: readonly T[], write: (value: T) => void): readonly T[] {
    if (!this.beginField(values.length > 0)) return values;
    this.put(values.length);
    for (const value of values) write(value);
    return values;
  }

  private text(word: string): void {
    this.put(word.length);
    for (let index = 0; index < word.length; index++) this.put(word.charCodeAt(index));
  }
}

/** `String.fromCharCode` takes only so many arguments in one call. */
const CHUNK = 4096;

export interface StateKeyOptions {
  /** Leaves out the time left, to tell whether anything else has changed. */
  readonly ignoreClock?: boolean;
}

/**
 * A short text by which a search knows a state that it has seen. Two games of one level, played without
 * dice, have the same key only if the same choices lead to the same ends in both.
 *
 * The key holds every field that `persist` saves, except those marked as tallies. The turn's number
 * is a tally, so a kind that acts on a schedule must keep a counter of its own.
 */
export function stateKey(world: MarioWorld, { ignoreClock }: StateKeyOptions = {}): string {
  const writer = new KeyWriter(world.content, world.turn);
  writer.fieldsOf(world);
  for (const zone of world.maps) {
    const tiles = zone.alteredLocations();
    writer.fieldsOf(zone);
    writer.put(tiles.length);
    for (const tile of tiles) {
      writer.tile(tile);
      writer.thing(tile.ground);
      writer.put(tile.items.length);
      for (const item of tile.items) writer.item(item);
    }
  }
  const actors = [...world.actors];
  writer.put(actors.length);
  for (const actor of actors) {
    writer.tile(actor.location);
    writer.thing(actor);
    // The wallet files balances by id, and ids are not in the key.
    writer.put(world.wallet.balanceOf(actor));
  }
  writer.itemAges();
  if (world.timeLeft !== undefined && !ignoreClock) writer.put(world.turn - world.turnsBefore);

  const { codes } = writer;
  const pieces: string[] = [];
  for (let at = 0; at < codes.length; at += CHUNK)
    pieces.push(String.fromCharCode(...codes.slice(at, at + CHUNK)));
  return pieces.join("");
}
