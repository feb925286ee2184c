import type { Offer } from "../../offers";
import { countThrow } from "../../perks/throw-count";
import type { MarioWorld } from "../../world/mario-world";
import { LeapAction } from "./leap-action";

/** A leap that a power-up makes longer. It has a throw's id, so that a leap's always means two tiles. */
export class GlideAction extends LeapAction {
  override readonly verb = "throw";

  override execute(world: MarioWorld): void {
    super.execute(world);
    countThrow(world);
  }

  override offer(): Extract<Offer, { type: "leap" }> {
    return { ...super.offer(), isGlide: true };
  }
}
