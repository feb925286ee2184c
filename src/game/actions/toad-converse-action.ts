import type { Toad } from "../actors/toad";
import type { MarioWorld } from "../mario-world";
import type { Offer } from "../offers";
import { speak } from "../speech";
import { SimpleAction, type MenuAction } from "./menu-action";

export class ToadConverseAction extends SimpleAction implements MenuAction {
  readonly id = "talk";

  constructor(private readonly toad: Toad) {
    super();
  }

  execute(world: MarioWorld): void {
    speak(this.toad, world, true);
  }

  offer(): Offer {
    return { type: "talk", target: this.toad.kind };
  }
}
