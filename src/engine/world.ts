import type { Action } from "./action";
import type { Actor } from "./actor";
import type { Archive } from "./archive";
import type { Entity } from "./entity";
import type { GameMap } from "./game-map";
import type { Ground } from "./ground";
import type { Item } from "./item";
import type { Location } from "./location";
import type { Setting, WorldOf } from "./setting";

/** The maps, who is on them, and the turn loop. */
export abstract class World<S extends Setting> {
  turn = 1;
  /** Oldest first, which is the order in which they act. */
  readonly actors = new Set<Actor<S>>();
  abstract readonly maps: readonly GameMap<S>[];
  private lastId = 0;
  /** What appeared during this turn, and so first acts or ticks in the next. */
  private readonly newcomers = new Set<Entity<S>>();

  abstract get isOver(): boolean;
  /** This world, under the game's own type. */
  protected abstract get self(): WorldOf<S>;
  protected abstract afterTicks(): void;

  /** The player acts, then every other actor, then items and tiles tick. */
  playTurn(playerAction: Action<S>): void {
    this.newcomers.clear();
    playerAction.execute(this.self);
    this.playActors();
    this.tickCarriedItems();
    for (const map of this.maps) this.tickTiles(map);
    if (this.isOver) return;
    this.afterTicks();
    this.turn++;
  }

  /** Brings a new actor or item into the world. Moving one that is here needs no such step. */
  admit<T extends Actor<S> | Item<S>>(newcomer: T): T {
    newcomer.id = ++this.lastId;
    this.newcomers.add(newcomer);
    return newcomer;
  }

  addActor(actor: Actor<S>, location: Location<S>): void {
    this.actors.add(this.admit(actor));
    for (const item of actor.inventory) this.admit(item);
    actor.moveTo(location);
    actor.settle?.(this.self);
  }

  removeActor(actor: Actor<S>): void {
    actor.leaveMap();
    this.actors.delete(actor);
  }

  addItem(item: Item<S>, location: Location<S>): void {
    location.addItem(this.admit(item));
  }

  setGround(ground: Ground<S>, location: Location<S>): void {
    this.newcomers.add(ground);
    location.setGround(ground);
  }

  persist(archive: Archive<S>): void {
    this.turn = archive.count("turn", this.turn, 1);
    this.lastId = archive.count("lastId", this.lastId);
  }

  private playActors(): void {
    for (const actor of this.actors) {
      if (this.isOver) return;
      if (!this.newcomers.has(actor)) actor.playTurn(this.self)?.execute(this.self);
    }
  }

  private tickCarriedItems(): void {
    for (const actor of this.actors) {
      for (const item of actor.inventory) {
        if (item.tickCarried && this.mayTick(item)) item.tickCarried(actor, this.self);
      }
    }
  }

  private tickTiles(map: GameMap<S>): void {
    for (const location of map.liveLocations()) {
      for (const item of location.items) {
        if (item.tickOnGround && this.mayTick(item, item.ticksAtOnce)) {
          item.tickOnGround(location, this.self);
        }
      }
      if (this.mayTick(location.ground)) location.ground.tick?.(location, this.self);
    }
  }

  private mayTick(entity: Entity<S>, evenIfNew = false): boolean {
    return !this.isOver && (evenIfNew || !this.newcomers.has(entity));
  }
}
