import type { Behavior } from "../../../engine/behavior";
import { Deed, type IntendedAction } from "../../actions/intent";
import type { Enemy } from "../../actors/enemies/enemy";
import { refer } from "../../events";
import { reaches } from "../../fight/reach";
import { HEARTS_A_TURN, wound } from "../../fight/strike";
import type { Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

/** Takes a heart when Mario is in reach. It never misses. */
export class BiteBehavior implements Behavior<Kingdom, Enemy> {
  getAction(enemy: Enemy, { mario }: MarioWorld): IntendedAction | undefined {
    if (!reaches(enemy.location, mario.location, enemy.reach)) return undefined;
    return new Deed("bite", (world) => bite(enemy, world));
  }
}

function bite(enemy: Enemy, world: MarioWorld): void {
  const { verb = "bites" } = enemy.appearance;
  const parties = { attacker: refer(enemy), target: refer(world.mario) };
  wound(enemy.kind, { type: "attacked", ...parties, verb, damage: HEARTS_A_TURN }, world);
}
