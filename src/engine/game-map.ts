import type { Actor } from "./actor";
import { Backdrop } from "./backdrop";
import type { Entity } from "./entity";
import { contains, readingOrder, type Size } from "./geometry";
import type { Ground } from "./ground";
import { Location } from "./location";
import type { Setting } from "./setting";

/** The part of a map that never changes. Any number of games can share one. */
export interface Terrain<S extends Setting> extends Size {
  readonly name: string;
  /** Stateless grounds, in reading order. */
  readonly grounds: readonly Ground<S>[];
}

/** A grid of tiles. It tracks the few that matter, so a turn never costs the map's area. */
export class GameMap<S extends Setting> implements Size {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Made on first use. */
  private readonly locations: (Location<S> | undefined)[];
  private readonly census = new Map<string, number>();
  private readonly altered = new Set<Location<S>>();
  private readonly live = new Set<Location<S>>();
  private liveInOrder: readonly Location<S>[] | undefined = undefined;
  private backdrop: Backdrop | undefined = undefined;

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
    const ground = this.terrain.grounds[index];
    return ground && (this.locations[index] ??= new Location(this, x, y, ground));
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

  count(family: string): number {
    return this.census.get(family) ?? 0;
  }

  get hasLife(): boolean {
    return this.live.size > 0;
  }

  /** The tiles that tick, in reading order. */
  liveLocations(): readonly Location<S>[] {
    return (this.liveInOrder ??= [...this.live].sort(readingOrder));
  }

  /** The tiles that hold items or whose ground is not the terrain's, in reading order. */
  alteredLocations(): Location<S>[] {
    return [...this.altered].sort(readingOrder);
  }

  /** The terrain as text, with some tiles drawn over it. They come in reading order. */
  rows(tiles: readonly Location<S>[], glyphOf: (location: Location<S>) => string): string[] {
    return (this.backdrop ??= new Backdrop(this.terrain)).with(tiles, glyphOf);
  }

  /** For Location, which reports each actor that leaves it or arrives. */
  noteOccupant(location: Location<S>, left?: Actor<S>, arrived?: Actor<S>): void {
    this.recount(left, arrived);
    if (location.ground.tick) this.noteLife(location);
  }

  /** The same for its ground and items. */
  noteChange(location: Location<S>, left?: Entity<S>, arrived?: Entity<S>): void {
    this.recount(left, arrived);
    if (location.hasOwnGround || location.items.length > 0) this.altered.add(location);
    else this.altered.delete(location);
    this.noteLife(location);
  }

  private recount(left?: Entity<S>, arrived?: Entity<S>): void {
    if (left?.family) this.census.set(left.family, this.count(left.family) - 1);
    if (arrived?.family) this.census.set(arrived.family, this.count(arrived.family) + 1);
  }

  private noteLife(location: Location<S>): void {
    if (location.isLive === this.live.has(location)) return;
    if (!this.live.delete(location)) this.live.add(location);
    this.liveInOrder = undefined;
  }
}
