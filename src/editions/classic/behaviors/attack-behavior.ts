import type { Behavior } from "../../../engine/behavior";
import { reaches } from "../../../game/combat/reach";
import type { MarioTypes } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { AttackAction } from "../actions/attack-action";
import type { Enemy } from "../actors/enemy";

/** Attacks Mario when he is in reach, whatever ground either stands on. */
export class AttackBehavior implements Behavior<MarioTypes, Enemy> {
  getAction(enemy: Enemy, { mario }: MarioWorld): AttackAction | undefined {
    const isInReach = reaches(enemy.location, mario.location, enemy.reach);
    return isInReach ? AttackAction.by(enemy, mario) : undefined;
  }
}
