import type { Behavior } from "../../../engine/behavior";
import { DefeatAction } from "../../../game/actions/defeat-action";
import { refTo } from "../../../game/events";
import type { GameAction, GameActor, MarioTypes } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";

/** An enemy leaves of its own accord, which does not count as Mario's doing. */
class LeaveAction extends DefeatAction {
  protected override announce(world: MarioWorld): void {
    world.reportIfNearby({ type: "left", actor: refTo(this.actor) }, this.actor.location);
  }
}

/** Gives an enemy a chance of leaving the map in each turn, which keeps the map from filling up. */
export class SuicideBehavior implements Behavior<MarioTypes> {
  constructor(private readonly chance: number) {}

  getAction(actor: GameActor, { dice }: MarioWorld): GameAction | undefined {
    return dice.of("enemies").chance(this.chance) ? new LeaveAction(actor, actor.kind) : undefined;
  }
}
