import type { Actor } from "./actor";
import { SERIAL, type Archive } from "./archive";
import { Entity } from "./entity";
import type { Location } from "./location";
import type { GameTypes, WorldOf } from "./game-types";
import type { Weapon } from "./weapon";

/** A thing that lies on a tile or is carried. It lends its capabilities to its carrier. */
export abstract class Item<S extends GameTypes> extends Entity<S> {
  /** Ids rise with each arrival in the world, so the lower id is the older item. */
  id = 0;
  readonly droppable: boolean = true;
  readonly weapon: Weapon | undefined = undefined;
  /** The map shows this item rather than the others on its tile. */
  readonly showsOnTop: boolean = false;
  /** This item ticks in the turn in which it appears. All else first acts in the next. */
  readonly ticksAtOnce: boolean = false;
  /** The turns until the item is gone, if it does not last for ever. */
  readonly turnsLeft: number | undefined = undefined;

  tickOnGround?(location: Location<S>, world: WorldOf<S>): void;
  tickCarried?(carrier: Actor<S>, world: WorldOf<S>): void;

  /** What the player can do with it, carried or underfoot. */
  allowableActions?(world: WorldOf<S>): S["choice"][];

  override persist(archive: Archive<S>): void {
    this.id = archive.count("id", this.id, SERIAL);
  }
}
