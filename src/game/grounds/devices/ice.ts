import { directionTo, opposite, type Direction } from "../../../engine/geometry";
import type { Nature } from "../../content/kind";
import { carry, isAfoot } from "../../fight/carry";
import { wouldFall } from "../../fight/slide";
import type { GameActor, Tile } from "../../kingdom";
import type { Treacherous } from "../../roles/ground-roles";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { isFree } from "../../world/tiles";
import { Dirt } from "../dirt";
import { Device, shift } from "./device";

const isSlippery = (tile: Tile): boolean => tile.ground.hasCapability(Status.Slippery);

/** Where a slide ends, and its last tile of ice. */
function slideFrom(start: Tile, way: Direction): { last: Tile; end: Tile } {
  let last = start;
  let next = last.toward(way);
  for (; isFree(next) && isSlippery(next); next = next.toward(way)) last = next;
  return { last, end: isFree(next) ? next : last };
}

export class Ice extends Device implements Treacherous {
  static readonly nature: Nature = {
    kind: "ice",
    glyph: "~",
    name: "ice",
    tone: "pipe",
    verb: "carries",
    isMass: true,
    capabilities: [Status.Slippery],
  };

  /** Slides the actor on, to the first other ground or until something is in the way. */
  override onEnter(actor: GameActor, world: MarioWorld, from?: Tile): void {
    if (!from || !isAfoot(actor)) return;
    const way = directionTo(from, actor.location);
    const { last, end } = slideFrom(actor.location, way);
    if (end === actor.location) return;
    // Put just short of the end, so that a pit leaves Mario on its edge and a spring knows the way.
    const before = end === last ? last.toward(opposite(way)) : last;
    if (before) actor.moveTo(before);
    carry(actor, end, this.kind, world);
  }

  isTrapFor(actor: GameActor, here: Tile): boolean {
    return wouldFall(actor, slideFrom(here, directionTo(actor.location, here)).end);
  }

  override burnt(tile: Tile, world: MarioWorld): void {
    shift(tile, Dirt.nature.kind, world);
  }
}
