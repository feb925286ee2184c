import type { Behavior } from "../../../engine/behavior";
import { CountDownAction, Deed, type IntendedAction } from "../../actions/intent";
import { BulletBill } from "../../actors/enemies/bullet-bill";
import type { Enemy } from "../../actors/enemies/enemy";
import { refer } from "../../events";
import { sightLine } from "../../fight/patterns";
import type { Kingdom } from "../../kingdom";
import { isHeaded } from "../../roles/actor-roles";
import type { MarioWorld } from "../../world/mario-world";

/** Puts a bullet on the free tile toward Mario when it sees him, and then reloads. */
export class FireBehavior implements Behavior<Kingdom, Enemy> {
  constructor(
    private readonly range: number,
    private readonly reload: number,
  ) {}

  getAction(blaster: Enemy, { mario }: MarioWorld): IntendedAction | undefined {
    if (blaster.timer > 0) return new CountDownAction("reload", blaster);
    const way = sightLine(blaster.location, mario.location, this.range);
    const muzzle = way && blaster.location.toward(way);
    if (!muzzle || muzzle.actor) return undefined;
    return new Deed("fire", (world) => {
      blaster.timer = this.reload;
      world.report({ type: "fired", actor: refer(blaster), direction: way }, muzzle);
      const bullet = world.spawn(BulletBill.nature.kind, muzzle);
      if (isHeaded(bullet)) bullet.head(way, world);
    });
  }
}
