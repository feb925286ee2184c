import type { Offer } from "../offers";
import { SimpleAction, type MenuAction } from "./menu-action";

export class DoNothingAction extends SimpleAction implements MenuAction {
  readonly verb = "wait";

  execute(): void {
    // The turn passes.
  }

  offer(): Offer {
    return { type: "wait" };
  }
}
