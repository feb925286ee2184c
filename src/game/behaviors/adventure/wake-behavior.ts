import type { Behavior } from "../../../engine/behavior";
import { CountDownAction, IntendedAction } from "../../actions/intent";
import { changeForm } from "../../actors/change-form";
import type { DormantKoopa } from "../../actors/enemies/dormant-koopa";
import type { Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

class WakeAction extends IntendedAction {
  readonly intent = "wake";

  constructor(private readonly shell: DormantKoopa) {
    super();
  }

  execute(world: MarioWorld): void {
    changeForm(this.shell, this.shell.dweller(world), world);
  }
}

/** A shell lies still, and spends the last turn of its timer becoming a Koopa. */
export class WakeBehavior implements Behavior<Kingdom, DormantKoopa> {
  getAction(shell: DormantKoopa): IntendedAction {
    return shell.timer > 1 ? new CountDownAction("doze", shell) : new WakeAction(shell);
  }
}
