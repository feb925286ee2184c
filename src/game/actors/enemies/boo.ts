import type { Nature } from "../../content/kind";
import type { Watcher } from "../../roles/actor-roles";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { hasFaced } from "../facing";
import { Lurker } from "./lurker";

/** Hides while Mario's last step or leap was toward it. */
export class Boo extends Lurker implements Watcher {
  static readonly nature: Nature = {
    kind: "boo",
    glyph: "q",
    name: "Boo",
    tone: "enemy",
    verb: "chills",
    capabilities: [Status.Flying, Status.PassesWalls],
  };

  watch(world: MarioWorld): void {
    const isFaced = hasFaced(this.location, world) ?? this.isHidden;
    if (isFaced === this.isHidden || this.isAsleep(world)) return;
    if (isFaced) this.hide(world);
    else this.emerge(world);
  }
}
