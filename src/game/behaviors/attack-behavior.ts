import type { Behavior } from "../../engine/behavior";
import { stepsBetween } from "../../engine/geometry";
import { AttackAction } from "../actions/attack-action";
import type { GameActor, Kingdom } from "../kingdom";
import type { MarioWorld } from "../mario-world";

/** Attacks Mario from the next tile, whatever ground either stands on. */
export class AttackBehavior implements Behavior<Kingdom> {
  constructor(private readonly actor: GameActor) {}

  getAction({ mario }: MarioWorld): AttackAction | undefined {
    const [here, there] = [this.actor.location, mario.location];
    const isAdjacent = here.map === there.map && stepsBetween(here, there) === 1;
    return isAdjacent ? AttackAction.by(this.actor, mario) : undefined;
  }
}
