import type { Behavior } from "../../engine/behavior";
import { LeaveAction } from "../actions/leave-action";
import type { GameActor, Kingdom } from "../kingdom";
import type { MarioWorld } from "../mario-world";

/** May leave the map on any turn. */
export class SuicideBehavior implements Behavior<Kingdom> {
  constructor(
    private readonly actor: GameActor,
    private readonly chance: number,
  ) {}

  getAction({ dice }: MarioWorld): LeaveAction | undefined {
    const { actor } = this;
    return dice.enemies.chance(this.chance) ? new LeaveAction(actor, actor.kind) : undefined;
  }
}
