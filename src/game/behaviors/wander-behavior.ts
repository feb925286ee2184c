import type { Behavior } from "../../engine/behavior";
import { MoveAction } from "../actions/moving/move-action";
import type { GameActor, Kingdom } from "../kingdom";
import type { MarioWorld } from "../world/mario-world";

export class WanderBehavior implements Behavior<Kingdom> {
  getAction(actor: GameActor, { dice }: MarioWorld): MoveAction | undefined {
    const open = actor.location.neighbours.filter((tile) => tile.canActorEnter(actor));
    const tile = dice.of("enemies").pick(open);
    return tile && new MoveAction(actor, tile);
  }
}
