import type { Spell } from "../../engine/actor";
import type { CountField } from "../../engine/archive";
import { LIMITS } from "../../support/limits";
import type { Content } from "../content/content";
import type { GameArchive, GameItem, GameThing, Kingdom, Persistent, Tile } from "../kingdom";
import { Status } from "../status";
import type { MarioWorld } from "./mario-world";

/** Writes all that bears on play as a short text. A field at its default costs nothing. */
class PositionWriter implements GameArchive {
  readonly codes: number[] = [];
  private field = 0;

  constructor(
    private readonly content: Content,
    private readonly turn: number,
  ) {}

  thing(thing: GameThing): void {
    this.put(this.content.numberOf(thing.kind));
    this.fieldsOf(thing);
  }

  fieldsOf(owner: Persistent): void {
    const outer = this.field;
    this.field = 0;
    owner.persist?.(this);
    this.field = outer;
    this.put(0);
  }

  /** Seven bits to a character, so that the text takes a byte for each. */
  put(number: number): void {
    let rest = number;
    for (; rest >= 0x80; rest = Math.floor(rest / 0x80)) this.codes.push(0x80 + (rest % 0x80));
    this.codes.push(rest);
  }

  count(_name: string, value: number, field?: CountField): number {
    if (this.opens(value !== 0 && !field?.isTally)) this.put(value);
    return value;
  }
  counts(_name: string, value: readonly number[]): readonly number[] {
    return this.list(value, (count) => this.put(count));
  }
  flag(_name: string, value: boolean): boolean {
    return this.opens(value);
  }
  word<T extends string>(_name: string, value?: T): T | undefined {
    if (this.opens(value !== undefined)) this.text(value ?? "");
    return value;
  }
  words<T extends string>(_name: string, value: readonly T[]): readonly T[] {
    return this.list(value, (word) => this.text(word));
  }
  place(_name: string, value: Tile | undefined): Tile | undefined {
    if (this.opens(value !== undefined) && value) this.tile(value);
    return value;
  }
  items(_name: string, value: readonly GameItem[]): readonly GameItem[] {
    return this.list(value, (item) => this.thing(item));
  }
  effects(_name: string, value: readonly Spell<Kingdom>[]): readonly Spell<Kingdom>[] {
    return this.list(value, ({ effect, lastTurn }) =>
      this.text(`${effect.name}${lastTurn && lastTurn - this.turn + 1}`),
    );
  }
  dice(): void {
    // Where positions are compared, dice only choose what someone says.
  }

  tile({ map, x, y }: Tile): void {
    this.put((y * map.width + x) * LIMITS.zones + map.index);
  }

  private opens(isWritten: boolean): boolean {
    this.field++;
    if (isWritten) this.put(this.field);
    return isWritten;
  }

  private list<T>(values: readonly T[], write: (value: T) => void): readonly T[] {
    if (!this.opens(values.length > 0)) return values;
    this.put(values.length);
    for (const value of values) write(value);
    return values;
  }

  private text(word: string): void {
    this.put(word.length);
    for (let index = 0; index < word.length; index++) this.put(word.charCodeAt(index));
  }
}

/** A call takes only so many arguments. */
const CHUNK = 4096;

/** The same for two games without dice from which the same choices lead to the same ends. */
export function positionOf(world: MarioWorld): string {
  const writer = new PositionWriter(world.content, world.turn);
  let isTrading = false;
  writer.fieldsOf(world);
  for (const zone of world.maps) {
    const tiles = zone.alteredLocations();
    writer.fieldsOf(zone);
    writer.put(tiles.length);
    for (const tile of tiles) {
      writer.tile(tile);
      writer.thing(tile.ground);
      writer.put(tile.items.length);
      for (const item of tile.items) writer.thing(item);
    }
  }
  for (const actor of world.actors) {
    isTrading ||= actor.hasCapability(Status.Trader);
    writer.tile(actor.location);
    writer.thing(actor);
  }
  if (world.timeLeft !== undefined) writer.put(world.turn - world.turnsBefore);
  // Coins and the chain are only tallies, unless there is someone to take them or a badge to heed them.
  isTrading ||= world.mario.spells.some(({ effect }) => effect.slot === "badge");
  if (isTrading) writer.put(world.wallet.balanceOf(world.mario) * 0x80 + world.skirmish.chain);

  const { codes } = writer;
  const pieces: string[] = [];
  for (let at = 0; at < codes.length; at += CHUNK)
    pieces.push(String.fromCharCode(...codes.slice(at, at + CHUNK)));
  return pieces.join("");
}
