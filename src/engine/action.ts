import type { Setting, WorldOf } from "./setting";

/** One thing that happens. It is built with all that it needs but the world. */
export abstract class Action<S extends Setting> {
  abstract execute(world: WorldOf<S>): void;
}
