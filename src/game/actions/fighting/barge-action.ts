import type { Direction } from "../../../engine/geometry";
import { smash } from "../../fight/strike";
import type { Tile } from "../../kingdom";
import type { Offer } from "../../offers";
import type { MarioWorld } from "../../world/mario-world";
import { DirectedAction, type MenuAction } from "../menu-action";

/** A shove that breaks a brick, or sets off a block. */
export class BargeAction extends DirectedAction implements MenuAction {
  readonly verb = "shove";

  constructor(
    private readonly tile: Tile,
    readonly direction: Direction,
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    smash(this.tile, world);
  }

  offer(): Offer {
    return { type: "shove", direction: this.direction, target: this.tile.ground.appearance };
  }
}
