import type { ActionSource } from "../../../game/actions/action-sources";
import { SimpleAction, type MenuAction } from "../../../game/actions/menu-action";
import type { Offer } from "../../../game/offers";
import { overwriteWorld } from "../../../game/world/copy";
import { populate } from "../../../game/world/populate";
import type { AdventureWorld } from "../adventure-world";

/** The adventure's reset, which puts the level and Mario back as they were when he entered it. */
class RestartAction extends SimpleAction implements MenuAction {
  readonly verb = "reset";

  execute(world: AdventureWorld): void {
    const { turn, plan, seed, resetManager } = world;
    const resetsUsed = resetManager.used;
    overwriteWorld(world, populate(plan, seed));
    resetManager.used = resetsUsed + 1;
    world.turn = world.turnsBefore = turn;
    world.turnState.isStopped = true;
    world.report({ type: "reset", restarted: true });
  }

  offer({ resetManager }: AdventureWorld): Offer {
    return { type: "restart", usesLeft: resetManager.usesLeft };
  }
}

export const restartActions: ActionSource = ({ resetManager }) =>
  resetManager.usesLeft > 0 ? [new RestartAction()] : [];
