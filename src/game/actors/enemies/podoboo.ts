import type { Nature } from "../../content/kind";
import { Status } from "../../status";
import { isMolten } from "../../world/tiles";
import { Enemy } from "./enemy";

/** Nothing reaches it in its lava. */
export class Podoboo extends Enemy {
  static readonly nature: Nature = {
    kind: "podoboo",
    glyph: "j",
    name: "Podoboo",
    tone: "enemy",
    verb: "burns",
    capabilities: [Status.Flying, Status.Spiked, Status.MayRemain, Status.LivesInLava],
  };

  override get canBeStruck(): boolean {
    return !(this.isOnMap && isMolten(this.location)) && super.canBeStruck;
  }

  burnt(): void {
    // It is made of fire.
  }
}
