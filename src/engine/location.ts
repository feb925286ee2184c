import type { Actor } from "./actor";
import type { GameMap } from "./game-map";
import { OFFSETS, STEPS, type Direction, type Point } from "./geometry";
import type { Ground } from "./ground";
import type { Item } from "./item";
import type { GameTypes } from "./game-types";

const NO_ITEMS: readonly never[] = [];

/** One tile: a ground, at most one actor, and any number of items. */
export class Location<S extends GameTypes> implements Point {
  private currentGround: Ground<S>;
  private occupant: Actor<S> | undefined = undefined;
  private pile: readonly Item<S>[] = NO_ITEMS;
  private adjacent: readonly Location<S>[] | undefined = undefined;

  constructor(
    readonly map: GameMap<S>,
    readonly x: number,
    readonly y: number,
    /** The ground that the map's text gives this tile. */
    private readonly terrain: Ground<S>,
  ) {
    this.currentGround = terrain;
  }

  get ground(): Ground<S> {
    return this.currentGround;
  }

  get actor(): Actor<S> | undefined {
    return this.occupant;
  }

  /** The items in order of arrival. A change makes a new list, so this one is safe to loop over. */
  get items(): readonly Item<S>[] {
    return this.pile;
  }

  get topItem(): Item<S> | undefined {
    if (this.pile.length === 0) return undefined;
    return this.pile.findLast((item) => item.showsOnTop) ?? this.pile.at(-1);
  }

  get glyph(): string {
    return (this.occupant ?? this.topItem ?? this.currentGround).appearance.glyph;
  }

  get hasOwnGround(): boolean {
    return this.currentGround !== this.terrain;
  }

  /** Whether a tick here could change anything. */
  get isLive(): boolean {
    const { ground } = this;
    if (ground.tick && (ground.hasState || this.occupant)) return true;
    return this.pile.some((item) => item.tickOnGround !== undefined);
  }

  /** Whether the tile is live only while an actor stands on it. */
  get ticksUnderActor(): boolean {
    const { ground } = this;
    return ground.tick !== undefined && !ground.hasState;
  }

  get neighbours(): readonly Location<S>[] {
    if (this.adjacent) return this.adjacent;
    const adjacent: Location<S>[] = [];
    for (const step of STEPS) {
      const tile = this.map.find(this.x + step.x, this.y + step.y);
      if (tile) adjacent.push(tile);
    }
    return (this.adjacent = adjacent);
  }

  /** Neighbouring tiles mostly share one ground object, which is then asked only once. */
  neighboursOpenTo(actor: Actor<S>): Location<S>[] {
    const open: Location<S>[] = [];
    let asked: Ground<S> | undefined;
    let admits = false;
    for (const tile of this.neighbours) {
      if (tile.occupant) continue;
      if (tile.currentGround !== asked) admits = (asked = tile.currentGround).canActorEnter(actor);
      if (admits) open.push(tile);
    }
    return open;
  }

  toward(direction: Direction): Location<S> | undefined {
    const step = OFFSETS[direction];
    return this.map.find(this.x + step.x, this.y + step.y);
  }

  /** Unlike `toward`, this makes no Location, which spares a copy most of the tiles that it only glances at. */
  actorToward(direction: Direction): Actor<S> | undefined {
    const step = OFFSETS[direction];
    return this.map.actorAt(this.x + step.x, this.y + step.y);
  }

  canActorEnter(actor: Actor<S>): boolean {
    return !this.occupant && this.currentGround.canActorEnter(actor);
  }

  setGround(ground: Ground<S>): void {
    const previous = this.currentGround;
    this.currentGround = ground.kind === this.terrain.kind ? this.terrain : ground;
    this.map.noteChange(this, previous, this.currentGround);
  }

  /** Removes the items and restores the ground that the map was drawn with. The actor stays. */
  clear(): void {
    for (const item of this.pile) this.removeItem(item);
    this.setGround(this.terrain);
  }

  /** Only Actor calls this, as it keeps the other side of the link. Other code calls `actor.moveTo`. */
  setActor(actor: Actor<S> | undefined): void {
    if (actor && this.occupant) throw new Error(`Two actors at ${this.x},${this.y}`);
    const previous = this.occupant;
    this.occupant = actor;
    this.map.noteOccupant(this, previous, actor);
  }

  /** Only Actor calls this. It is a quicker way to leave and arrive within one map. */
  passActorTo(other: Location<S>): void {
    const { occupant } = this;
    this.occupant = undefined;
    if (other.occupant) throw new Error(`Two actors at ${other.x},${other.y}`);
    other.occupant = occupant;
    this.map.notePassing(this);
    this.map.notePassing(other);
  }

  addItem(item: Item<S>): void {
    this.pile = [...this.pile, item];
    this.map.noteChange(this, undefined, item);
  }

  removeItem(item: Item<S>): void {
    this.pile = this.pile.filter((other) => other !== item);
    this.map.noteChange(this, item, undefined);
  }
}
