import type { Actor } from "./actor";
import { TerrainText } from "./terrain-text";
import type { Entity } from "./entity";
import { contains, type Size } from "./geometry";
import type { Ground } from "./ground";
import type { Item } from "./item";
import { Location } from "./location";
import type { GameTypes } from "./game-types";
import { TileList } from "./tile-list";

/** The part of a map that never changes. Any number of games can share one. */
export interface Terrain<S extends GameTypes> extends Size {
  readonly name: string;
  /** One stateless ground for each tile, in reading order. */
  readonly grounds: readonly Ground<S>[];
}

const isAltered = <S extends GameTypes>(tile: Location<S>): boolean =>
  tile.hasOwnGround || tile.items.length > 0;
const isLive = <S extends GameTypes>(tile: Location<S>): boolean => tile.isLive;

/** A grid of tiles. It tracks the few that matter, so a turn never costs the map's area. */
export class GameMap<S extends GameTypes> implements Size {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Each Location is made when it is first used. */
  private readonly locations: (Location<S> | undefined)[];
  private readonly familyCounts = new Map<string, number>();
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

  actorAt(x: number, y: number): Actor<S> | undefined {
    return contains(this, x, y) ? this.locations[y * this.width + x]?.actor : undefined;
  }

  /** The ground at an index in reading order. Unlike `find`, this makes no Location. */
  groundAt(index: number): Ground<S> | undefined {
    return this.locations[index]?.ground ?? this.terrain.grounds[index];
  }

  /** The ground at an index, but only if no actor or item is on it. */
  bareGroundAt(index: number): Ground<S> | undefined {
    const tile = this.locations[index];
    if (!tile) return this.terrain.grounds[index];
    return tile.actor || tile.items.length > 0 ? undefined : tile.ground;
  }

  count(family: string): number {
    return this.familyCounts.get(family) ?? 0;
  }

  get hasLiveTiles(): boolean {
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

  /** Whether any item on the ground passes a test. The tile of the last match is tried first. */
  hasItem(test: (item: Item<S>) => boolean): boolean {
    if (this.lastFound?.items.some(test)) return true;
    this.lastFound = this.altered.tiles.find(({ items }) => items.some(test));
    return this.lastFound !== undefined;
  }

  /** The terrain as text, with some tiles drawn over it. The tiles must be in reading order. */
  rows(tiles: readonly Location<S>[], glyphOf: (location: Location<S>) => string): string[] {
    return TerrainText.of(this.terrain).with(tiles, glyphOf);
  }

  /** A Location calls this when an actor comes onto the map or leaves it. */
  noteOccupant(location: Location<S>, left?: Actor<S>, arrived?: Actor<S>): void {
    this.recount(left, arrived);
    this.notePassing(location);
  }

  /** A Location calls this when an actor moves within the map, which changes no count. */
  notePassing(location: Location<S>): void {
    if (location.ticksUnderActor) this.live.noteChange(location);
  }

  /** A Location calls this when its ground or its items change. */
  noteChange(location: Location<S>, left?: Entity<S>, arrived?: Entity<S>): void {
    this.recount(left, arrived);
    this.altered.noteChange(location);
    this.live.noteChange(location);
  }

  private recount(left?: Entity<S>, arrived?: Entity<S>): void {
    if (left?.family) this.familyCounts.set(left.family, this.count(left.family) - 1);
    if (arrived?.family) this.familyCounts.set(arrived.family, this.count(arrived.family) + 1);
  }
}
