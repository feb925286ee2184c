import type { Action } from "./action";
import type { Actor } from "./actor";
import type { GameTypes, WorldOf } from "./game-types";

/**
 * One of an actor's rules of thumb. It proposes an action, or leaves the turn to the next. It keeps no state
 * and changes no actor, so all actors of a kind share one.
 */
export interface Behavior<S extends GameTypes, A extends Actor<S> = Actor<S>> {
  getAction(actor: A, world: WorldOf<S>): Action<S> | undefined;
}
