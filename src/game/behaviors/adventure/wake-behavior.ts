import type { Behavior } from "../../../engine/behavior";
import { CountDownAction, Deed, type IntendedAction } from "../../actions/intent";
import { changeForm } from "../../actors/change-form";
import type { DormantKoopa } from "../../actors/enemies/dormant-koopa";
import type { Kingdom } from "../../kingdom";

/** A shell lies still, and spends the last turn of its timer becoming a Koopa. */
export class WakeBehavior implements Behavior<Kingdom, DormantKoopa> {
  getAction(shell: DormantKoopa): IntendedAction {
    return shell.timer > 1
      ? new CountDownAction("doze", shell)
      : new Deed("wake", (world) => changeForm(shell, shell.dweller(world), world));
  }
}
