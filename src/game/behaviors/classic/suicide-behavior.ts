import type { Behavior } from "../../../engine/behavior";
import { LeaveAction } from "../../actions/fighting/leave-action";
import type { GameActor, Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

/** May leave the map on any turn. */
export class SuicideBehavior implements Behavior<Kingdom> {
  constructor(private readonly chance: number) {}

  getAction(actor: GameActor, { dice }: MarioWorld): LeaveAction | undefined {
    return dice.of("enemies").chance(this.chance) ? new LeaveAction(actor, actor.kind) : undefined;
  }
}
