import { directionTo, opposite, type Direction } from "../../../engine/geometry";
import { defineKind } from "../../../game/content/kind";
import { DIRT } from "../../../game/grounds/dirt";
import { Status } from "../../../game/status";
import type { GameActor, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { carry, isOnFoot, wouldFall } from "../rules/forced-moves";
import type { Trap } from "../rules/roles";
import { isFree } from "../rules/tiles";
import { Device, shiftGround } from "./device";

const isSlippery = (tile: Tile): boolean => tile.ground.hasCapability(Status.Slippery);

/** Finds where a slide ends, and the last tile of ice that it crosses. */
function slideFrom(start: Tile, way: Direction): { lastIce: Tile; end: Tile } {
  let lastIce = start;
  let next = lastIce.toward(way);
  for (; isFree(next) && isSlippery(next); next = next.toward(way)) lastIce = next;
  return { lastIce, end: isFree(next) ? next : lastIce };
}

class Ice extends Device implements Trap {
  /** Slides the actor on to the first other ground, or until something is in the way. */
  override onEnter(actor: GameActor, world: AdventureWorld, from?: Tile): void {
    if (!from || !isOnFoot(actor)) return;
    const way = directionTo(from, actor.location);
    const { lastIce, end } = slideFrom(actor.location, way);
    if (end === actor.location) return;
    // The actor is first put one tile short of the end. A pit then leaves Mario on its edge, and a
    // spring can tell which way he came.
    const before = end === lastIce ? lastIce.toward(opposite(way)) : lastIce;
    if (before) actor.moveTo(before);
    carry(actor, end, this.kind, world);
  }

  isTrapFor(actor: GameActor, here: Tile): boolean {
    return wouldFall(actor, slideFrom(here, directionTo(actor.location, here)).end);
  }

  override onBurn(tile: Tile, world: AdventureWorld): void {
    shiftGround(tile, DIRT.id, world);
  }
}

export const ice = defineKind(Ice, {
  id: "ice",
  glyph: "~",
  name: "ice",
  tone: "pipe",
  verb: "carries",
  isUncountable: true,
  capabilities: [Status.Slippery],
  about: "whoever steps, lands or is shoved onto it slides on; fire melts it",
});
