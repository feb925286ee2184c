import { refer } from "../../events";
import type { GameActor } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";
import { DefeatAction } from "./defeat-action";

/** An end that an actor brings on itself, told by an event of its own. */
export class VanishAction extends DefeatAction {
  constructor(
    actor: GameActor,
    private readonly type: "spent" | "exploded",
  ) {
    super(actor, actor.kind);
  }

  protected override announce(world: MarioWorld): void {
    const { location } = this.actor;
    world.report(
      { type: this.type, actor: refer(this.actor), x: location.x, y: location.y },
      location,
    );
  }
}
