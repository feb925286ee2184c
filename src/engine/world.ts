import type { Action } from "./action";
import type { Actor } from "./actor";
import { SERIAL, TALLY, type Archive } from "./archive";
import type { Entity } from "./entity";
import type { GameMap } from "./game-map";
import type { Ground } from "./ground";
import type { Item } from "./item";
import type { Location } from "./location";
import type { GameTypes, WorldOf } from "./game-types";

/** One part of a turn, after the player's action. */
export type Phase<W> = (world: W) => void;

/** The maps, who is on them, and the turn loop. */
export abstract class World<S extends GameTypes> {
  turn = 1;
  abstract readonly maps: readonly GameMap<S>[];
  /** The actors by id. A Map keeps its order when an entry is replaced, so the turn order holds. */
  private readonly roster = new Map<number, Actor<S>>();
  private lastId = 0;
  /** What appeared during this turn, and so first acts or ticks in the next. */
  private newcomers: Set<Entity<S>> | undefined = undefined;
  // These two caches keep a turn linear in the number of actors.
  private lastFound: Actor<S> | undefined = undefined;
  private bredCounts: Map<string, number> | undefined = undefined;

  abstract get isOver(): boolean;
  /** This world, under the game's own type. */
  protected abstract get self(): WorldOf<S>;
  /** Plays all that follows the player's action. */
  protected abstract finishTurn(): void;

  /** The actors from oldest to newest, which is the order in which they act. */
  get actors(): Iterable<Actor<S>> {
    return this.roster.values();
  }

  /** Whether any actor passes a test. The last match is tried first. */
  hasActor(test: (actor: Actor<S>) => boolean): boolean {
    if (this.lastFound?.isOnMap && test(this.lastFound)) return true;
    for (const actor of this.roster.values()) {
      if (!test(actor)) continue;
      this.lastFound = actor;
      return true;
    }
    return false;
  }

  /** Counts the bred actors of one kind, or of all. */
  countBred(kind?: string): number {
    if (!this.bredCounts) {
      const counts = (this.bredCounts = new Map<string, number>());
      for (const actor of this.roster.values())
        if (actor.isBred) counts.set(actor.kind, (counts.get(actor.kind) ?? 0) + 1);
    }
    if (kind !== undefined) return this.bredCounts.get(kind) ?? 0;
    return [...this.bredCounts.values()].reduce((sum, count) => sum + count, 0);
  }

  /** The player acts, and then the rest of the world does. */
  playTurn(playerAction: Action<S>): void {
    this.newcomers = undefined;
    playerAction.execute(this.self);
    this.finishTurn();
    if (!this.isOver) this.turn++;
  }

  /** Gives a new actor or item its id. One that is only moved about keeps the id that it has. */
  register<T extends Actor<S> | Item<S>>(newcomer: T): T {
    newcomer.id = ++this.lastId;
    (this.newcomers ??= new Set()).add(newcomer);
    return newcomer;
  }

  /** Whether something appeared during this turn. */
  isNew(entity: Entity<S>): boolean {
    return this.newcomers?.has(entity) === true;
  }

  hasIssued(id: number): boolean {
    return id <= this.lastId;
  }

  addActor(actor: Actor<S>, location: Location<S>): void {
    this.register(actor);
    for (const item of actor.inventory) this.register(item);
    this.placeActor(actor, location);
    actor.onSpawn?.(this.self);
  }

  /** Puts down an actor that already has its id, as one from a save does. */
  placeActor(actor: Actor<S>, location: Location<S>): void {
    this.roster.set(actor.id, actor);
    this.bredCounts = undefined;
    actor.moveTo(location);
  }

  /** The new form keeps the old one's id, tile, items and place in the turn order. */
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
    location.addItem(this.register(item));
  }

  setGround(ground: Ground<S>, location: Location<S>): void {
    (this.newcomers ??= new Set()).add(ground);
    location.setGround(ground);
  }

  persist(archive: Archive<S>): void {
    this.turn = archive.count("turn", this.turn, SERIAL);
    this.lastId = archive.count("lastId", this.lastId, TALLY);
  }

  playActors(): void {
    for (const actor of this.roster.values()) if (this.mayAct(actor)) this.playActor(actor);
  }

  tickCarriedItems(): void {
    for (const actor of this.roster.values()) {
      for (const item of actor.inventory) {
        if (item.tickCarried && this.mayAct(item)) item.tickCarried(actor, this.self);
      }
    }
  }

  tickTiles(): void {
    for (const map of this.maps) for (const location of map.liveLocations()) this.tick(location);
  }

  /** Runs phases in order, until one of them ends the game. */
  protected runPhases(phases: readonly Phase<this>[]): void {
    for (const phase of phases) if (!this.isOver) phase(this);
  }

  protected playActor(actor: Actor<S>): void {
    actor.playTurn(this.self)?.execute(this.self);
  }

  private tick(location: Location<S>): void {
    for (const item of location.items) {
      if (item.tickOnGround && this.mayAct(item, item.ticksAtOnce)) {
        item.tickOnGround(location, this.self);
      }
    }
    if (this.mayAct(location.ground)) location.ground.tick?.(location, this.self);
  }

  private mayAct(entity: Entity<S>, evenIfNew = false): boolean {
    return !this.isOver && (evenIfNew || !this.isNew(entity));
  }
}
