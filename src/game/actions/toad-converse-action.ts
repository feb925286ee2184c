import type { Toad } from "../actors/toad";
import type { Offer } from "../offers";
import { speak } from "../speech";
import type { MarioWorld } from "../world/mario-world";
import { SimpleAction, type MenuAction } from "./menu-action";

export class ToadConverseAction extends SimpleAction implements MenuAction {
  readonly verb = "talk";

  constructor(private readonly toad: Toad) {
    super();
  }

  execute(world: MarioWorld): void {
    speak(this.toad, world, true);
  }

  offer(): Offer {
    return { type: "talk", target: this.toad.appearance };
  }
}
