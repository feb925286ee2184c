import type { Direction } from "../../../engine/geometry";
import { refer } from "../../events";
import { threatsTo } from "../../forecast/threats";
import type { Outlook } from "../../forecast/worst-case";
import type { GameActor } from "../../kingdom";
import type { Offer } from "../../offers";
import type { MarioWorld } from "../../world/mario-world";
import { DirectedAction, type MenuAction } from "../menu-action";

/** The way out when shells have walled Mario in. */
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
    world.report({ type: "swapped", actor: refer(this.other) });
    there.ground.onEnter?.(mario, world);
  }

  offer(): Offer {
    return { type: "swap", direction: this.direction, target: this.other.appearance };
  }

  outlooks(world: MarioWorld): Outlook[] {
    return [{ threats: threatsTo(this.other.location, world) }];
  }
}
