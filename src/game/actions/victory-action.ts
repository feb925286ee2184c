import type { GameActor } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Offer } from "../offers";
import { SimpleAction, type MenuAction } from "./menu-action";

export class VictoryAction extends SimpleAction implements MenuAction {
  readonly id = "rescue";

  constructor(private readonly captive: GameActor) {
    super();
  }

  execute(world: MarioWorld): void {
    world.outcome = "won";
    world.report({ type: "won" });
  }

  offer(): Offer {
    return { type: "rescue", target: this.captive.kind };
  }
}
