import type { Offer } from "../offers";
import type { GameActor } from "../types";
import type { MarioWorld } from "../world/mario-world";
import { SimpleAction, type MenuAction, type Possibility } from "./menu-action";

/** Mario unlocks Peach's handcuffs, which wins the game. */
export class VictoryAction extends SimpleAction implements MenuAction {
  readonly verb = "rescue";

  constructor(private readonly captive: GameActor) {
    super();
  }

  execute(world: MarioWorld): void {
    world.result.outcome = "won";
    world.report({ type: "won" });
  }

  offer(): Offer {
    return { type: "rescue", target: this.captive.appearance };
  }

  /** The game ends before anyone can strike. */
  possibilities(): Possibility[] {
    return [];
  }
}
