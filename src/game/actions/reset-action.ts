import type { MarioWorld } from "../mario-world";
import type { Offer } from "../offers";
import { SimpleAction, type MenuAction } from "./menu-action";

export class ResetAction extends SimpleAction implements MenuAction {
  readonly id = "reset";

  execute(world: MarioWorld): void {
    world.report({ type: "reset" });
    world.resetManager.run(world);
  }

  offer({ resetManager }: MarioWorld): Offer {
    return { type: "reset", usesLeft: resetManager.usesLeft };
  }
}
