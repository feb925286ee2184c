import type { Actor } from "./actor";
import { Backdrop } from "./backdrop";
import type { Entity } from "./entity";
import { contains, type Size } from "./geometry";
import type { Ground } from "./ground";
import type { Item } from "./item";
import { Location } from "./location";
import type { Setting } from "./setting";
import { TileList } from "./tile-list";

/** The part of a map that never changes. Any number of games can share one. */
export interface Terrain<S extends Setting> extends Size {
  readonly name: string;
  /** Stateless grounds, in reading order. */
  readonly grounds: readonly Ground<S>[];
}

const isAltered = <S extends Setting>(tile: Location<S>): boolean =>
  tile.hasOwnGround || tile.items.length > 0;
const isLive = <S extends Setting>(tile: Location<S>): boolean => tile.isLive;

/** A grid of tiles. It tracks the few that matter, so a turn never costs the map's area. */
export class GameMap<S extends Setting> implements Size {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Made on first use. */
  private readonly locations: (Location<S> | undefined)[];
  private readonly census = new Map<string, number>();
  private readonly altered: TileList<Location<S>> = new TileList(isAltered);
  private readonly live: TileList<Location<S>> = new TileList(isLive);
  private lastFound: Location<S> | undefined = undefined;

  constructor(
    readonly index: number,
    private readonly terrain: Terrain<S>,
  ) {
    this.name = terrain.name;
    this.width = terrain.width;
    this.height = terrain.height;
    this.locations = new Array<Location<S> | undefined>(terrain.grounds.length);
  }

  find(x: number, y: number): Location<S> | undefined {
    if (!contains(this, x, y)) return undefined;
    const index = y * this.width + x;
    const known = this.locations[index];
    if (known) return known;
    const ground = this.terrain.grounds[index];
    return ground && (this.locations[index] = new Location(this, x, y, ground));
  }

  at(x: number, y: number): Location<S> {
    const location = this.find(x, y);
    if (!location) throw new RangeError(`${x},${y} is outside ${this.name}`);
    return location;
  }

  /** By its place in reading order. Unlike `find`, it makes no tile. */
  groundAt(index: number): Ground<S> | undefined {
    return this.locations[index]?.ground ?? this.terrain.grounds[index];
  }

  /** The same, if nothing stands or lies there. */
  bareGroundAt(index: number): Ground<S> | undefined {
    const tile = this.locations[index];
    if (!tile) return this.terrain.grounds[index];
    return tile.actor || tile.items.length > 0 ? undefined : tile.ground;
  }

  count(family: string): number {
    return this.census.get(family) ?? 0;
  }

  get hasLife(): boolean {
    return this.live.tiles.length > 0;
  }

  /** The tiles that tick, in reading order. */
  liveLocations(): readonly Location<S>[] {
    return this.live.tiles;
  }

  /** The tiles that hold items or whose ground is not the terrain's, in reading order. */
  alteredLocations(): readonly Location<S>[] {
    return this.altered.tiles;
  }

  /** Whether any item on the ground passes a test. Where the last one lay is tried first. */
  hasItem(test: (item: Item<S>) => boolean): boolean {
    if (this.lastFound?.items.some(test)) return true;
    this.lastFound = this.altered.tiles.find(({ items }) => items.some(test));
    return this.lastFound !== undefined;
  }

  /** The terrain as text, with some tiles drawn over it. They come in reading order. */
  rows(tiles: readonly Location<S>[], glyphOf: (location: Location<S>) => string): string[] {
    return Backdrop.of(this.terrain).with(tiles, glyphOf);
  }

  /** For Location, which reports each actor that leaves it or arrives. */
  noteOccupant(location: Location<S>, left?: Actor<S>, arrived?: Actor<S>): void {
    this.recount(left, arrived);
    this.notePassing(location);
  }

  /** For an actor that stays on this map, so that nothing is counted anew. */
  notePassing(location: Location<S>): void {
    if (location.ticksUnderActor) this.live.noteChange(location);
  }

  /** The same for its ground and items. */
  noteChange(location: Location<S>, left?: Entity<S>, arrived?: Entity<S>): void {
    this.recount(left, arrived);
    this.altered.noteChange(location);
    this.live.noteChange(location);
  }

  private recount(left?: Entity<S>, arrived?: Entity<S>): void {
    if (left?.family) this.census.set(left.family, this.count(left.family) - 1);
    if (arrived?.family) this.census.set(arrived.family, this.count(arrived.family) + 1);
  }
}
