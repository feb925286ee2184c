import type { Behavior } from "../../../engine/behavior";
import { VanishAction } from "../../actions/fighting/vanish-action";
import { Deed, type IntendedAction } from "../../actions/intent";
import type { BulletBill } from "../../actors/enemies/bullet-bill";
import { strike } from "../../fight/strike";
import type { Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

/** Flies the tiles that it has marked, and is spent on the first actor, wall or brick. */
export class FlyBehavior implements Behavior<Kingdom, BulletBill> {
  getAction(bullet: BulletBill): IntendedAction {
    return new Deed("fly", (world) => fly(bullet, world));
  }
}

function fly(bullet: BulletBill, world: MarioWorld): void {
  const { path, speed } = bullet;
  const hit = path.find((tile) => tile.actor);
  const end = (hit ? path[path.indexOf(hit) - 1] : path.at(-1)) ?? bullet.location;
  bullet.moveTo(end);
  if (!hit && path.length === speed) {
    bullet.markAgain(world);
    return;
  }
  new VanishAction(bullet, "spent").execute(world);
  if (hit) strike(hit, bullet.kind, world);
}
