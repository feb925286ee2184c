import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import { defineKind } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import { DIRT } from "../../../game/grounds/dirt";
import { Status } from "../../../game/status";
import type { Config, GameActor, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { goomba } from "../enemies/goomba";
import { Barrier } from "../grounds";
import { breed, hasRoomFor } from "../rules/breed";
import { isOnFoot } from "../rules/forced-moves";
import { minBy } from "../rules/tiles";
import { shiftGround, TimedDevice } from "./device";

/** Grows while Mario is near, unless someone treads on it first. */
class Sprout extends TimedDevice<Config & Numbers<"turns" | "reach">> {
  override tick(tile: Tile, world: AdventureWorld): void {
    const { location } = world.mario;
    const isNear = location.map === tile.map && stepsBetween(location, tile) <= this.config.reach;
    if (!isNear || tile.actor || --this.timer > 0) return;
    // A sapling is solid, so it would bury any item that lies on the tile.
    shiftGround(tile, tile.items.length > 0 ? DIRT.id : sapling.id, world);
    const free = tile.neighbours.filter((other) => hasRoomFor(goomba.id, other, world));
    const furthest = minBy(free, (other) => -squaredDistance(other, location));
    if (furthest) breed(goomba.id, furthest, world);
  }

  override onEnter(actor: GameActor, world: AdventureWorld): void {
    if (isOnFoot(actor)) shiftGround(actor.location, DIRT.id, world);
  }

  override onBurn(tile: Tile, world: AdventureWorld): void {
    shiftGround(tile, DIRT.id, world);
  }
}

export const sprout = defineKind(Sprout, {
  id: "sprout",
  glyph: "+",
  name: "sprout",
  tone: "foliage",
  numbers: { turns: 6, reach: 7 },
  about: ({ turns }) =>
    `after ${turns} turns near Mario it is a sapling and breeds a Goomba; tread on it or burn it`,
});

export const sapling = defineKind(Barrier, {
  id: "sapling",
  glyph: "t",
  name: "sapling",
  tone: "foliage",
  capabilities: [Status.Solid, Status.Breakable],
  about: "leap over it; a shell or a blast fells it",
});
