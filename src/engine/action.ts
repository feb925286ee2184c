import type { GameTypes, WorldOf } from "./game-types";

/** One thing that happens. Its constructor takes all that it needs, except the world. */
export abstract class Action<S extends GameTypes> {
  abstract execute(world: WorldOf<S>): void;
}
