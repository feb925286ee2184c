import type { Behavior } from "../../engine/behavior";
import { MoveAction } from "../actions/move-action";
import type { GameActor, Kingdom } from "../kingdom";
import type { MarioWorld } from "../mario-world";

export class WanderBehavior implements Behavior<Kingdom> {
  constructor(private readonly actor: GameActor) {}

  getAction({ dice }: MarioWorld): MoveAction | undefined {
    const { actor } = this;
    const tile = dice.enemies.pick(actor.location.neighbours.filter((t) => t.canActorEnter(actor)));
    return tile && new MoveAction(actor, tile);
  }
}
