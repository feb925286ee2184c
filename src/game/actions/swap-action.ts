import type { Direction } from "../../engine/geometry";
import { refTo } from "../events";
import type { Offer } from "../offers";
import type { GameActor } from "../types";
import type { MarioWorld } from "../world/mario-world";
import { DirectedAction, type MenuAction, type Possibility } from "./menu-action";

/** Mario changes places with a harmless neighbour that is in his way. */
export class SwapAction extends DirectedAction implements MenuAction {
  readonly verb = "move";

  constructor(
    private readonly other: GameActor,
    readonly direction: Direction,
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    const { mario } = world;
    const [here, there] = [mario.location, this.other.location];
    this.other.leaveMap();
    mario.moveTo(there);
    this.other.moveTo(here);
    world.report({ type: "swapped", actor: refTo(this.other) });
    there.ground.onEnter?.(mario, world);
  }

  offer(): Offer {
    return { type: "swap", direction: this.direction, target: this.other.appearance };
  }

  possibilities(): Possibility[] {
    return [{ at: this.other.location }];
  }
}
