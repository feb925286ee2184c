import type { Direction } from "../../../engine/geometry";
import { shoveAway } from "../../fight/shove";
import type { GameActor } from "../../kingdom";
import type { Offer } from "../../offers";
import type { Shovable } from "../../roles/actor-roles";
import type { MarioWorld } from "../../world/mario-world";
import { DirectedAction, type MenuAction } from "../menu-action";

/** Mario stays. What a shove means is the target's own business. */
export class ShoveAction extends DirectedAction implements MenuAction {
  readonly verb = "shove";

  constructor(
    private readonly target: GameActor & Shovable,
    readonly direction: Direction,
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    shoveAway(this.target, this.direction, world, true);
  }

  offer(): Offer {
    return { type: "shove", direction: this.direction, target: this.target.appearance };
  }
}
