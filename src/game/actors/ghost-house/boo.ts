import { OFFSETS } from "../../../engine/geometry";
import type { Nature } from "../../content/kind";
import type { Watcher } from "../../roles";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { Lurker } from "../lurker";

/** Hides while Mario's last step or leap was toward it. */
export class Boo extends Lurker implements Watcher {
  static readonly nature: Nature = {
    kind: "boo",
    glyph: "q",
    name: "Boo",
    tone: "enemy",
    verb: "chills",
    capabilities: [Status.Flying],
  };

  watch(world: MarioWorld): void {
    const way = world.news.stride;
    if (!way || this.isAsleep(world)) return;
    const { x, y } = world.mario.location;
    const { location } = this;
    const isFaced = OFFSETS[way].x * (location.x - x) + OFFSETS[way].y * (location.y - y) > 0;
    if (isFaced === this.isHidden) return;
    if (isFaced) this.hide(world);
    else this.emerge(world);
  }
}
