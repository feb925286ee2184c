import type { Offer } from "../offers";
import { overwrite } from "../world/fork";
import type { MarioWorld } from "../world/mario-world";
import { populate } from "../world/populate";
import { SimpleAction, type MenuAction } from "./menu-action";

/** The reset that puts the level and Mario back as they were when he entered it. */
export class RestartAction extends SimpleAction implements MenuAction {
  readonly verb = "reset";

  execute(world: MarioWorld): void {
    const { turn, plan, seed } = world;
    world.resetManager.spendOn(() => overwrite(world, populate(plan, seed)));
    world.turn = world.turnsBefore = turn;
    world.skirmish.isStopped = true;
    world.report({ type: "reset", restarted: true });
  }

  offer({ resetManager }: MarioWorld): Offer {
    return { type: "restart", usesLeft: resetManager.usesLeft };
  }
}
