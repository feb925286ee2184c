import type { Action } from "./action";
import type { Actor } from "./actor";
import type { Setting, WorldOf } from "./setting";

/**
 * One rule of thumb. It proposes an action, or leaves the turn to the next rule. It keeps no state
 * and changes no actor, so all actors of a kind share one.
 */
export interface Behavior<S extends Setting, A extends Actor<S> = Actor<S>> {
  getAction(actor: A, world: WorldOf<S>): Action<S> | undefined;
}
