import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import { breed, hasRoomFor } from "../../actors/breed";
import { Goomba } from "../../actors/enemies/goomba";
import type { Nature } from "../../content/kind";
import type { Numbers } from "../../content/rules";
import { isAfoot } from "../../fight/carry";
import type { GameActor, Tile, Traits } from "../../kingdom";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { leastBy } from "../../world/tiles";
import { Barrier } from "../barrier";
import { Dirt } from "../dirt";
import { Sapling } from "../sapling";
import { Sprout } from "../sprout";
import { shift, TimedDevice } from "./device";

/** What a shoot grows into. */
export class YoungTree extends Barrier {
  static readonly nature: Nature = {
    ...Sapling.nature,
    capabilities: [Status.Solid, Status.Breakable],
  };
}

/** A sprout that needs no dice: it grows while Mario is near, unless someone treads on it first. */
export class Shoot extends TimedDevice<Traits & Numbers<"turns" | "reach">> {
  static readonly nature: Nature = Sprout.nature;

  override tick(tile: Tile, world: MarioWorld): void {
    const { location } = world.mario;
    const isNear = location.map === tile.map && stepsBetween(location, tile) <= this.traits.reach;
    if (!isNear || tile.actor || --this.timer > 0) return;
    shift(tile, tile.items.length > 0 ? Dirt.nature.kind : YoungTree.nature.kind, world);
    const { kind } = Goomba.nature;
    const beds = tile.neighbours.filter((bed) => hasRoomFor(kind, bed, world));
    const bed = leastBy(beds, (other) => -squaredDistance(other, location));
    if (bed) breed(kind, bed, world);
  }

  override onEnter(actor: GameActor, world: MarioWorld): void {
    if (isAfoot(actor)) this.burnt(actor.location, world);
  }

  override burnt(tile: Tile, world: MarioWorld): void {
    shift(tile, Dirt.nature.kind, world);
  }
}
