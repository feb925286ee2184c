import { squaredDistance } from "../../../engine/geometry";
import type { Nature } from "../../content/kind";
import type { Numbers } from "../../content/rules";
import { refer } from "../../events";
import type { MarioWorld } from "../../world/mario-world";
import { leastBy, tilesWithin } from "../../world/tiles";
import { Enemy, type EnemyTraits } from "./enemy";

/** Blinks away from a stomp, unless it is busy with a spell or has nowhere to go. */
export class Magikoopa extends Enemy<EnemyTraits & Numbers<"blink">> {
  static readonly nature: Nature = {
    kind: "magikoopa",
    glyph: "W",
    name: "Magikoopa",
    tone: "enemy",
    verb: "zaps",
  };

  override stomped(world: MarioWorld): void {
    const { location } = this;
    const ways = tilesWithin(location, this.traits.blink).filter((tile) =>
      tile.canActorEnter(this),
    );
    const to = leastBy(ways, (tile) => -squaredDistance(tile, world.mario.location));
    if (!to || this.marks.length > 0) {
      super.stomped(world);
      return;
    }
    this.moveTo(to);
    world.report({ type: "blinked", actor: refer(this), x: to.x, y: to.y });
  }
}
