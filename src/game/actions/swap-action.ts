import type { Direction } from "../../engine/geometry";
import { dangerAt } from "../danger";
import { refer } from "../events";
import type { GameActor } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Danger, Offer } from "../offers";
import { DirectedAction, type MenuAction } from "./menu-action";

/** The way out when shells have walled Mario in. */
export class SwapAction extends DirectedAction implements MenuAction {
  protected readonly verb = "move";

  constructor(
    private readonly other: GameActor,
    protected readonly direction: Direction,
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    const { mario } = world;
    const [here, there] = [mario.location, this.other.location];
    this.other.leaveMap();
    mario.moveTo(there);
    this.other.moveTo(here);
    world.report({ type: "swapped", actor: refer(this.other) });
    there.ground.onEnter?.(mario, world);
  }

  offer(): Offer {
    return { type: "swap", direction: this.direction, target: this.other.kind };
  }

  danger(world: MarioWorld): Danger | undefined {
    return dangerAt(this.other.location, world);
  }
}
