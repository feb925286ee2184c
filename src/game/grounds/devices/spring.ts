import { directionTo } from "../../../engine/geometry";
import type { Nature } from "../../content/kind";
import type { Numbers } from "../../content/rules";
import { carry, isAfoot } from "../../fight/carry";
import type { GameActor, Tile, Traits } from "../../kingdom";
import type { Thrower } from "../../roles/ground-roles";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { isSolid } from "../../world/tiles";
import { Device } from "./device";

export class Spring extends Device<Traits & Numbers<"reach">> implements Thrower {
  static readonly nature: Nature = {
    kind: "spring",
    glyph: "&",
    name: "spring",
    tone: "foliage",
    verb: "throws",
  };

  get throws(): number {
    return this.traits.reach;
  }

  /** Throws the actor on, over all but a wall. It falls short of a tile that is taken. */
  override onEnter(actor: GameActor, world: MarioWorld, from?: Tile): void {
    if (!from || !isAfoot(actor)) return;
    if (actor === world.mario) world.mario.leapIn = 0;
    const way = directionTo(from, actor.location);
    let landing: Tile | undefined;
    let tile = actor.location.toward(way);
    for (let left = this.throws; tile && left > 0; left--, tile = tile.toward(way)) {
      if (tile.ground.hasCapability(Status.Towering)) break;
      if (!tile.actor && !isSolid(tile)) landing = tile;
    }
    carry(actor, landing, this.kind, world);
  }
}
