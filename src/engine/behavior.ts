import type { Action } from "./action";
import type { Setting, WorldOf } from "./setting";

/** One rule of thumb of an actor. It proposes an action, or leaves the turn to the next rule. */
export interface Behavior<S extends Setting> {
  getAction(world: WorldOf<S>): Action<S> | undefined;
}
