import { directionTo } from "../../../engine/geometry";
import { defineKind } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import type { Launcher } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { Config, GameActor, Tile } from "../../../game/types";
import { isSolid } from "../../../game/world/tiles";
import type { AdventureWorld } from "../adventure-world";
import { carry, isOnFoot } from "../rules/forced-moves";
import { Device } from "./device";

class Spring extends Device<Config & Numbers<"reach">> implements Launcher {
  get launchDistance(): number {
    return this.config.reach;
  }

  /** Throws the actor on, over anything but a wall. The throw falls short if its tile is taken. */
  override onEnter(actor: GameActor, world: AdventureWorld, from?: Tile): void {
    if (!from || !isOnFoot(actor)) return;
    if (actor === world.mario) world.mario.leapIn = 0;
    const way = directionTo(from, actor.location);
    let landing: Tile | undefined;
    let tile = actor.location.toward(way);
    for (let left = this.launchDistance; tile && left > 0; left--, tile = tile.toward(way)) {
      if (tile.ground.hasCapability(Status.BlocksLeaps)) break;
      if (!tile.actor && !isSolid(tile)) landing = tile;
    }
    carry(actor, landing, this.kind, world);
  }
}

export const spring = defineKind(Spring, {
  id: "spring",
  glyph: "&",
  name: "spring",
  tone: "foliage",
  verb: "throws",
  numbers: { reach: 3 },
  about: ({ reach }) => `throws whoever enters ${reach} tiles on, and lets Mario leap at once`,
});
