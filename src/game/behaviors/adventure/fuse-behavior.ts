import type { Behavior } from "../../../engine/behavior";
import { IntendedAction, type Intent } from "../../actions/intent";
import type { BobOmb } from "../../actors/enemies/bob-omb";
import { reaches } from "../../fight/reach";
import type { Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

class FuseAction extends IntendedAction {
  constructor(
    readonly intent: Intent,
    private readonly bomb: BobOmb,
  ) {
    super();
  }

  /** A turn spent lighting is the fuse's first. */
  execute(world: MarioWorld): void {
    const { bomb } = this;
    bomb.light(world);
    if (--bomb.timer === 0) bomb.explode(world);
  }
}

/** Lights its fuse where another would bite. Lit, it stands until it goes off. */
export class FuseBehavior implements Behavior<Kingdom, BobOmb> {
  getAction(bomb: BobOmb, { mario }: MarioWorld): IntendedAction | undefined {
    if (bomb.isLit) return new FuseAction(bomb.timer === 1 ? "explode" : "fuse", bomb);
    return reaches(bomb.location, mario.location, bomb.reach)
      ? new FuseAction("light", bomb)
      : undefined;
  }
}
