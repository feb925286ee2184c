import type { Direction } from "../../../engine/geometry";
import type { Tile } from "../../kingdom";
import type { Missile, Offer } from "../../offers";
import { countThrow } from "../../perks/throw-count";
import type { MarioWorld } from "../../world/mario-world";
import { DirectedAction, type MenuAction } from "../menu-action";

/** A power-up's verb, where that goes down a lane. */
export interface Throw {
  readonly missile: Missile;
  /** The part of an open lane that it would go. With none, it is not offered. */
  path(lane: readonly Tile[], world: MarioWorld): readonly Tile[];
  land(path: readonly Tile[], world: MarioWorld, direction: Direction): void;
}

export class ThrowAction extends DirectedAction implements MenuAction {
  readonly verb = "throw";

  constructor(
    private readonly thrown: Throw,
    readonly direction: Direction,
    private readonly path: readonly Tile[],
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    const { thrown, direction, path } = this;
    const { x, y } = path.at(-1) ?? world.mario.location;
    world.report({ type: "threw", missile: thrown.missile, direction, x, y });
    thrown.land(path, world, direction);
    countThrow(world);
  }

  offer(): Offer {
    return { type: "throw", missile: this.thrown.missile, direction: this.direction };
  }
}
