import type { Behavior } from "../../../engine/behavior";
import { AttackAction } from "../../actions/fighting/attack-action";
import type { Enemy } from "../../actors/enemies/enemy";
import { reaches } from "../../fight/reach";
import type { Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

/** Attacks Mario when he is in reach, whatever ground either stands on. */
export class AttackBehavior implements Behavior<Kingdom, Enemy> {
  getAction(enemy: Enemy, { mario }: MarioWorld): AttackAction | undefined {
    const isInReach = reaches(enemy.location, mario.location, enemy.reach);
    return isInReach ? AttackAction.by(enemy, mario) : undefined;
  }
}
