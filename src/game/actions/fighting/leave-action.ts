import { refer } from "../../events";
import type { MarioWorld } from "../../world/mario-world";
import { DefeatAction } from "./defeat-action";

/** An enemy goes of its own accord, which is no credit to Mario. */
export class LeaveAction extends DefeatAction {
  protected override announce(world: MarioWorld): void {
    world.reportIfNearby({ type: "left", actor: refer(this.actor) }, this.actor.location);
  }
}
