import type { Behavior } from "../../../engine/behavior";
import { Deed, type IntendedAction, type Intent } from "../../actions/intent";
import type { BobOmb } from "../../actors/enemies/bob-omb";
import { reaches } from "../../fight/reach";
import type { Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

/** A turn spent lighting is the fuse's first. */
const burning = (intent: Intent, bomb: BobOmb): Deed =>
  new Deed(intent, (world) => {
    bomb.light(world);
    if (--bomb.timer === 0) bomb.explode(world);
  });

/** Lights its fuse where another would bite. Lit, it stands until it goes off. */
export class FuseBehavior implements Behavior<Kingdom, BobOmb> {
  getAction(bomb: BobOmb, { mario }: MarioWorld): IntendedAction | undefined {
    if (bomb.isLit) return burning(bomb.timer === 1 ? "explode" : "fuse", bomb);
    return reaches(bomb.location, mario.location, bomb.reach) ? burning("light", bomb) : undefined;
  }
}
