import { Deed, type IntendedAction } from "../../actions/intent";
import type { ChainChomp } from "../../actors/enemies/chain-chomp";
import { wouldFall } from "../../fight/slide";
import type { Tile } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";
import { LungeBehavior } from "./lunge-behavior";

/** Lunges from its post, as far as its chain and firm ground go, and is then hauled back. */
export class TetherBehavior extends LungeBehavior<ChainChomp> {
  override getAction(chomp: ChainChomp, world: MarioWorld): IntendedAction | undefined {
    const { post = chomp.location } = chomp;
    if (post === chomp.location || chomp.timer > 0) return super.getAction(chomp, world);
    // Whoever stands on the post pins the chain.
    return post.canActorEnter(chomp) ? new Deed("return", () => chomp.moveTo(post)) : undefined;
  }

  protected override aim(chomp: ChainChomp, world: MarioWorld): readonly Tile[] {
    return super.aim(chomp, world).filter((tile) => !wouldFall(chomp, tile));
  }
}
