import type { Behavior } from "../../../engine/behavior";
import { directionTo } from "../../../engine/geometry";
import { CountDownAction, IntendedAction } from "../../actions/intent";
import { BulletBill } from "../../actors/enemies/bullet-bill";
import type { Enemy } from "../../actors/enemies/enemy";
import { refer } from "../../events";
import { sightLine } from "../../fight/patterns";
import type { Kingdom, Tile } from "../../kingdom";
import { isHeaded } from "../../roles/actor-roles";
import type { MarioWorld } from "../../world/mario-world";

class FireAction extends IntendedAction {
  readonly intent = "fire";

  constructor(
    private readonly blaster: Enemy,
    private readonly muzzle: Tile,
    private readonly reload: number,
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    const { blaster, muzzle } = this;
    const direction = directionTo(blaster.location, muzzle);
    blaster.timer = this.reload;
    world.report({ type: "fired", actor: refer(blaster), direction }, muzzle);
    const bullet = world.spawn(BulletBill.nature.kind, muzzle);
    if (isHeaded(bullet)) bullet.head(direction, world);
  }
}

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
    return muzzle && !muzzle.actor ? new FireAction(blaster, muzzle, this.reload) : undefined;
  }
}
