import { Item } from "../../../engine/item";
import { defineKind } from "../../../game/content/kind";
import { refTo } from "../../../game/events";
import type { Objective } from "../../../game/objectives";
import { Status } from "../../../game/status";
import type { GameActor, MarioTypes, Tile } from "../../../game/types";
import { isSolid } from "../../../game/world/tiles";
import type { AdventureWorld } from "../adventure-world";
import { lava } from "../grounds";
import { wouldFall } from "../rules/forced-moves";
import { isFallSurvivor } from "../rules/roles";
import { strike } from "../rules/strike";
import { floodOf, type Flood } from "./flood";
import { failGoal } from "./room";

/** Mario must reach the flag, which needs no key, before the lava takes his tile. */
export const OUTRUN: Objective = {
  name: "outrun",
  destination: Status.Finish,
  isTimed: true,
  isMet: ({ mario }) => mario.location.ground.hasCapability(Status.Finish),
  afterOthers(world: AdventureWorld) {
    // The lava keeps up, or a good start would leave the rest of the room without a threat.
    const headStart = floodOf(world.plan)?.headStart ?? Infinity;
    world.room.clock += Math.max(0, (turnsInHand(world) ?? 0) - headStart);
  },
  beforeMenu(world: AdventureWorld) {
    const flood = floodOf(world.plan);
    const zone = world.maps[flood?.zone ?? -1];
    if (!flood || !zone) return;
    for (const { x, y } of flood.tilesDueBy(world.room.clock + 1)) {
      const tile = zone.at(x, y);
      if (canFlood(tile)) world.spawnItem(risingLava.id, tile);
    }
  },
  progress: (world: AdventureWorld) => ({
    turnsLeft: turnsInHand(world),
    targets: floodAround(world)?.flags ?? [],
  }),
};

function floodAround({ plan, mario }: AdventureWorld): Flood | undefined {
  const flood = floodOf(plan);
  return flood?.zone === mario.location.map.index ? flood : undefined;
}

/** The turns until the lava takes Mario's tile, if it ever does. */
function turnsInHand(world: AdventureWorld): number | undefined {
  const due = floodAround(world)?.dueAt(world.mario.location) ?? Infinity;
  return due < Infinity ? Math.max(1, due - world.room.clock) : undefined;
}

const canFlood = (tile: Tile): boolean =>
  !isSolid(tile) &&
  ![Status.Molten, Status.Warps].some((sort) => tile.ground.hasCapability(sort)) &&
  !tile.items.some(({ kind }) => kind === risingLava.id);

/** Turns its tile into lava, with all that lies on it. Under Mario it waits until he has gone. */
class RisingLava extends Item<MarioTypes> {
  override readonly showsOnTop = true;

  override tickOnGround(tile: Tile, world: AdventureWorld): void {
    const { actor } = tile;
    if (actor === world.mario) {
      failGoal(OUTRUN, world);
      if (!world.result.hasFailedGoal) strike(tile, this.kind, world);
      return;
    }
    for (const item of tile.items) tile.removeItem(item);
    world.layGround(lava.id, tile);
    if (!world.events.has("lava-rose")) world.report({ type: "lava-rose" }, tile);
    if (actor && wouldFall(actor, tile)) engulf(actor, world);
  }
}

/** What the lava takes by itself is no credit to Mario, or waiting for it would pay. */
function engulf(actor: GameActor, world: AdventureWorld): void {
  if (isFallSurvivor(actor)) actor.onFall(lava.id, world);
  else {
    world.report({ type: "defeated", actor: refTo(actor), cause: lava.id }, actor.location);
    world.removeActor(actor);
  }
}

export const risingLava = defineKind(RisingLava, {
  id: "rising-lava",
  glyph: "L",
  name: "rising lava",
  tone: "treasure",
  verb: "burns",
  isUncountable: true,
  capabilities: [Status.MarksTile, Status.SharesGlyph],
  about: "this tile is lava after the enemies' next turn",
});
