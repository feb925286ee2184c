import type { Behavior } from "../../../engine/behavior";
import { MoveAction } from "../../../game/actions/move-action";
import type { GameActor, MarioTypes } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";

/** Steps to a random free tile. */
export class WanderBehavior implements Behavior<MarioTypes> {
  getAction(actor: GameActor, { dice }: MarioWorld): MoveAction | undefined {
    const tile = dice.of("enemies").pick(actor.location.neighboursOpenTo(actor));
    return tile && new MoveAction(actor, tile);
  }
}
