import type { Behavior } from "../../../engine/behavior";
import { IntendedAction } from "../../actions/intent";
import type { Enemy } from "../../actors/enemies/enemy";
import { refer } from "../../events";
import { reaches } from "../../fight/reach";
import { HEARTS_A_TURN, wound } from "../../fight/strike";
import type { Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

class BiteAction extends IntendedAction {
  readonly intent = "bite";

  constructor(private readonly enemy: Enemy) {
    super();
  }

  execute(world: MarioWorld): void {
    const {
      kind,
      appearance: { verb = "bites" },
    } = this.enemy;
    const parties = { attacker: refer(this.enemy), target: refer(world.mario) };
    wound(kind, { type: "attacked", ...parties, verb, damage: HEARTS_A_TURN }, world);
  }
}

/** Takes a heart when Mario is in reach. It never misses. */
export class BiteBehavior implements Behavior<Kingdom, Enemy> {
  getAction(enemy: Enemy, { mario }: MarioWorld): IntendedAction | undefined {
    return reaches(enemy.location, mario.location, enemy.reach) ? new BiteAction(enemy) : undefined;
  }
}
