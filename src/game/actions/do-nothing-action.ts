import { dangerAt } from "../danger";
import type { MarioWorld } from "../mario-world";
import type { Danger, Offer } from "../offers";
import { SimpleAction, type MenuAction } from "./menu-action";

export class DoNothingAction extends SimpleAction implements MenuAction {
  readonly id = "wait";

  execute(): void {
    // The turn passes.
  }

  offer(): Offer {
    return { type: "wait" };
  }

  danger(world: MarioWorld): Danger | undefined {
    return dangerAt(world.mario.location, world);
  }
}
