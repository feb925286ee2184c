import type { Outlook } from "../forecast/worst-case";
import type { GameActor } from "../kingdom";
import type { Offer } from "../offers";
import type { MarioWorld } from "../world/mario-world";
import { SimpleAction, type MenuAction } from "./menu-action";

export class VictoryAction extends SimpleAction implements MenuAction {
  readonly verb = "rescue";

  constructor(private readonly captive: GameActor) {
    super();
  }

  execute(world: MarioWorld): void {
    world.standing.outcome = "won";
    world.report({ type: "won" });
  }

  offer(): Offer {
    return { type: "rescue", target: this.captive.appearance };
  }

  /** The game ends before anyone can strike. */
  outlooks(): Outlook[] {
    return [];
  }
}
