import { refTo } from "../../../game/events";
import { hasHeading } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { AdventureWorld } from "../adventure-world";
import { countDown, EnemyAction } from "../rules/enemy-action";
import { sightLine } from "../rules/tiles";
import { bulletBill } from "./bullet-bill";
import { defineEnemy } from "./define-enemy";
import { TacticalEnemy, type EnemyBehavior } from "./tactical-enemy";

/** Puts a bullet on the free tile toward Mario when it sees him, and then reloads. */
class FireBehavior implements EnemyBehavior {
  constructor(
    private readonly range: number,
    private readonly reloadTurns: number,
  ) {}

  getAction(blaster: TacticalEnemy, { mario }: AdventureWorld): EnemyAction | undefined {
    if (blaster.timer > 0) return countDown("reload", blaster);
    const way = sightLine(blaster.location, mario.location, this.range);
    const muzzle = way && blaster.location.toward(way);
    if (!muzzle || muzzle.actor) return undefined;
    return new EnemyAction("fire", (world) => {
      blaster.timer = this.reloadTurns;
      world.report({ type: "fired", actor: refTo(blaster), direction: way }, muzzle);
      const bullet = world.spawn(bulletBill.id, muzzle);
      if (hasHeading(bullet)) bullet.setHeading(way, world);
    });
  }
}

export const billBlaster = defineEnemy(TacticalEnemy, {
  id: "bill-blaster",
  glyph: "I",
  name: "Bill Blaster",
  family: "artillery",
  verb: "shoots",
  capabilities: [Status.Armoured, Status.MayRemain],
  numbers: { reach: 12, reload: 3 },
  about: ({ reach }) =>
    `fires a bullet if it sees Mario within ${reach} in its row or column; nothing hurts it`,
  behaviors: ({ reach, reload }) => [new FireBehavior(reach, reload)],
});
