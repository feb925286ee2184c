import type { Behavior } from "../../../engine/behavior";
import { Deed, IdleAction, type IntendedAction } from "../../actions/intent";
import type { Boss } from "../../actors/bosses/boss";
import type { Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

/** A boss rallies in its turn after a hit, and does nothing while it lies open or Mario is away. */
export class StanceBehavior implements Behavior<Kingdom, Boss> {
  getAction(boss: Boss, world: MarioWorld): IntendedAction | undefined {
    if (boss.location.map !== world.mario.location.map) return new IdleAction("wait");
    if (boss.isReeling) return new Deed("rally", () => boss.rally(world));
    return boss.stance === "open" ? new Deed("open", () => boss.comeRound()) : undefined;
  }
}
