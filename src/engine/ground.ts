import type { Actor } from "./actor";
import { Entity } from "./entity";
import type { Direction } from "./geometry";
import type { Location } from "./location";
import type { GameTypes, WorldOf } from "./game-types";

/** The floor of a tile. It decides who may enter, and may act in each turn. */
export abstract class Ground<S extends GameTypes> extends Entity<S> {
  /**
   * A ground with state belongs to one tile, is saved, and ticks every turn. One without is
   * shared by all tiles of its kind and ticks only under an actor, so empty land costs nothing.
   */
  readonly hasState: boolean = false;

  abstract canActorEnter(actor: Actor<S>): boolean;

  tick?(location: Location<S>, world: WorldOf<S>): void;
  /** Called once, when a new world has been laid out. */
  onWorldStart?(location: Location<S>, world: WorldOf<S>): void;
  /** `from` is undefined for an actor that did not come from a tile nearby, as at the start. */
  onEnter?(actor: Actor<S>, world: WorldOf<S>, from?: Location<S>): void;
  onLeave?(location: Location<S>, actor: Actor<S>, world: WorldOf<S>): void;
  /** Called when fire passes over the tile. */
  onBurn?(location: Location<S>, world: WorldOf<S>): void;

  /** The action that the player is offered instead of a step, if he cannot walk in. */
  approach?(location: Location<S>, direction: Direction): S["choice"];
  /** What the player can do while he stands on it. */
  allowableActions?(location: Location<S>, world: WorldOf<S>): S["choice"][];
  facts?(location: Location<S>, world: WorldOf<S>): S["groundFacts"];
}
