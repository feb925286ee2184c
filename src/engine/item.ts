import type { Actor } from "./actor";
import { SERIAL, type Archive } from "./archive";
import { Entity } from "./entity";
import type { Location } from "./location";
import type { Setting, WorldOf } from "./setting";
import type { Weapon } from "./weapon";

/** Lies on a tile or is carried. Its carrier has its capabilities. */
export abstract class Item<S extends Setting> extends Entity<S> {
  /** Rises with each arrival in the world, so the lower id is the older item. */
  id = 0;
  readonly droppable: boolean = true;
  readonly weapon: Weapon | undefined = undefined;
  /** Shown above the other items of its tile. */
  readonly showsOnTop: boolean = false;
  /** Ticks in the very turn in which it appears, unlike all else. */
  readonly ticksAtOnce: boolean = false;
  /** The ticks until it is gone, if it does not last. */
  readonly turnsLeft: number | undefined = undefined;

  tickOnGround?(location: Location<S>, world: WorldOf<S>): void;
  tickCarried?(carrier: Actor<S>, world: WorldOf<S>): void;

  /** What the player can do with it, carried or underfoot. */
  allowableActions?(world: WorldOf<S>): S["choice"][];

  override persist(archive: Archive<S>): void {
    this.id = archive.count("id", this.id, SERIAL);
  }
}
