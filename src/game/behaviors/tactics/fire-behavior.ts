import type { Behavior } from "../../../engine/behavior";
import { directionTo } from "../../../engine/geometry";
import { CountDownAction, IntendedAction } from "../../actions/tactics/intent";
import { BulletBill } from "../../actors/bullet-bill";
import type { Enemy } from "../../actors/enemy";
import { refer } from "../../events";
import type { Kingdom, Tile } from "../../kingdom";
import { isHeaded } from "../../roles";
import type { MarioWorld } from "../../world/mario-world";
import { sightLine } from "./aim-behavior";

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
