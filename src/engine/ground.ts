import type { Actor } from "./actor";
import { Entity } from "./entity";
import type { Direction } from "./geometry";
import type { Location } from "./location";
import type { Setting, WorldOf } from "./setting";

export abstract class Ground<S extends Setting> extends Entity<S> {
  /**
   * A ground with state belongs to one tile, is saved, and ticks every turn. One without is
   * shared by all tiles of its kind and ticks only under an actor, so empty land costs nothing.
   */
  readonly hasState: boolean = false;

  abstract canActorEnter(actor: Actor<S>): boolean;

  tick?(location: Location<S>, world: WorldOf<S>): void;
  /** Called once, when a new world has been laid out. */
  settle?(location: Location<S>, world: WorldOf<S>): void;
  /** Whoever starts on it comes from nowhere. */
  onEnter?(actor: Actor<S>, world: WorldOf<S>, from?: Location<S>): void;
  onLeave?(location: Location<S>, actor: Actor<S>, world: WorldOf<S>): void;
  /** Fire passes over it. */
  burnt?(location: Location<S>, world: WorldOf<S>): void;

  /** The player's way in where he cannot walk. */
  approach?(location: Location<S>, direction: Direction): S["choice"];
  /** What the player can do while he stands on it. */
  allowableActions?(location: Location<S>, world: WorldOf<S>): S["choice"][];
  facts?(location: Location<S>, world: WorldOf<S>): S["groundFacts"];
}
