import type { Action } from "./action";
import type { Actor } from "./actor";
import { SERIAL, TALLY, type Archive } from "./archive";
import type { Entity } from "./entity";
import type { GameMap } from "./game-map";
import type { Ground } from "./ground";
import type { Item } from "./item";
import type { Location } from "./location";
import type { Setting, WorldOf } from "./setting";

/** One part of a turn, after the player's action. */
export type Phase<S extends Setting> = (world: WorldOf<S>) => void;

/** The maps, who is on them, and the turn loop. */
export abstract class World<S extends Setting> {
  turn = 1;
  abstract readonly maps: readonly GameMap<S>[];
  /** By id. A map keeps its order when an entry is replaced, and so does the turn. */
  private readonly roster = new Map<number, Actor<S>>();
  private lastId = 0;
  /** What appeared during this turn, and so first acts or ticks in the next. */
  private newcomers: Set<Entity<S>> | undefined = undefined;
  // These two spare each of many actors a look at all the others.
  private lastFound: Actor<S> | undefined = undefined;
  private bredCounts: Map<string, number> | undefined = undefined;

  abstract get isOver(): boolean;
  /** This world, under the game's own type. */
  protected abstract get self(): WorldOf<S>;
  protected abstract get phases(): readonly Phase<S>[];

  /** Oldest first, which is the order in which they act. */
  get actors(): Iterable<Actor<S>> {
    return this.roster.values();
  }

  /** Whether any actor passes a test. The one who passed the last is tried first. */
  hasActor(test: (actor: Actor<S>) => boolean): boolean {
    if (this.lastFound?.isOnMap && test(this.lastFound)) return true;
    for (const actor of this.roster.values()) {
      if (!test(actor)) continue;
      this.lastFound = actor;
      return true;
    }
    return false;
  }

  countBred(kind: string): number {
    if (!this.bredCounts) {
      const counts = (this.bredCounts = new Map<string, number>());
      for (const actor of this.roster.values())
        if (actor.isBred) counts.set(actor.kind, (counts.get(actor.kind) ?? 0) + 1);
    }
    return this.bredCounts.get(kind) ?? 0;
  }

  /** The player acts, and then each phase runs, until the game is over. */
  playTurn(playerAction: Action<S>): void {
    this.newcomers = undefined;
    playerAction.execute(this.self);
    for (const phase of this.phases) if (!this.isOver) phase(this.self);
    if (!this.isOver) this.turn++;
  }

  /** Brings a new actor or item into the world. Moving one that is here needs no such step. */
  admit<T extends Actor<S> | Item<S>>(newcomer: T): T {
    newcomer.id = ++this.lastId;
    (this.newcomers ??= new Set()).add(newcomer);
    return newcomer;
  }

  hasIssued(id: number): boolean {
    return id <= this.lastId;
  }

  addActor(actor: Actor<S>, location: Location<S>): void {
    this.admit(actor);
    for (const item of actor.inventory) this.admit(item);
    this.placeActor(actor, location);
    actor.settle?.(this.self);
  }

  /** Puts down an actor that already has its id, as one from a save does. */
  placeActor(actor: Actor<S>, location: Location<S>): void {
    this.roster.set(actor.id, actor);
    this.bredCounts = undefined;
    actor.moveTo(location);
  }

  /** The new form keeps the old one's id, tile, load and place in the turn order. */
  replaceActor(old: Actor<S>, form: Actor<S>): void {
    const { location } = old;
    form.id = old.id;
    form.inventory = old.inventory;
    form.isBred = old.isBred;
    old.leaveMap();
    this.placeActor(form, location);
  }

  removeActor(actor: Actor<S>): void {
    actor.leaveMap();
    this.roster.delete(actor.id);
    if (actor.isBred) this.bredCounts = undefined;
  }

  addItem(item: Item<S>, location: Location<S>): void {
    location.addItem(this.admit(item));
  }

  setGround(ground: Ground<S>, location: Location<S>): void {
    (this.newcomers ??= new Set()).add(ground);
    location.setGround(ground);
  }

  persist(archive: Archive<S>): void {
    this.turn = archive.count("turn", this.turn, SERIAL);
    this.lastId = archive.count("lastId", this.lastId, TALLY);
  }

  playActors(afterEach?: Phase<S>): void {
    for (const actor of this.roster.values()) {
      const action = this.mayGoOn(actor) ? actor.playTurn(this.self) : undefined;
      if (!action) continue;
      action.execute(this.self);
      afterEach?.(this.self);
    }
  }

  tickCarriedItems(): void {
    for (const actor of this.roster.values()) {
      for (const item of actor.inventory) {
        if (item.tickCarried && this.mayGoOn(item)) item.tickCarried(actor, this.self);
      }
    }
  }

  tickTiles(): void {
    for (const map of this.maps) for (const location of map.liveLocations()) this.tick(location);
  }

  private tick(location: Location<S>): void {
    for (const item of location.items) {
      if (item.tickOnGround && this.mayGoOn(item, item.ticksAtOnce)) {
        item.tickOnGround(location, this.self);
      }
    }
    if (this.mayGoOn(location.ground)) location.ground.tick?.(location, this.self);
  }

  private mayGoOn(entity: Entity<S>, evenIfNew = false): boolean {
    return !this.isOver && (evenIfNew || !this.newcomers?.has(entity));
  }
}
