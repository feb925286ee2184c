import type { Behavior } from "../../../engine/behavior";
import { MoveAction } from "../../actions/moving/move-action";
import type { GameActor, Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

export class WanderBehavior implements Behavior<Kingdom> {
  getAction(actor: GameActor, { dice }: MarioWorld): MoveAction | undefined {
    const tile = dice.of("enemies").pick(actor.location.neighboursOpenTo(actor));
    return tile && new MoveAction(actor, tile);
  }
}
