import type { Behavior } from "../../../engine/behavior";
import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import { Deed } from "../../actions/intent";
import type { Bowser } from "../../actors/bosses/bowser";
import { refer } from "../../events";
import { blastArea } from "../../fight/blast";
import { aimAt, strikeMarks } from "../../fight/marks";
import type { Kingdom, Tile } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";
import { isSolid } from "../../world/tiles";
import { breakFloor } from "./break-floor";

/** Bowser's phases: he breathes fire, then he leaps, then he leaps and breathes. Each bout leaves him open. */
export class RampageBehavior implements Behavior<Kingdom, Bowser> {
  constructor(
    private readonly reach: number,
    private readonly leapReach: number,
  ) {}

  getAction(bowser: Bowser, world: MarioWorld): Deed | undefined {
    const { landing, location: here } = bowser;
    if (bowser.marks.length > 0) {
      return landing
        ? new Deed("pounce", () => this.land(bowser, landing, world))
        : new Deed("breathe", () => breathe(bowser, world));
    }
    const there = world.mario.location;
    const steps = stepsBetween(here, there);
    if (steps < 2) return undefined;
    const leaps = bowser.phase !== "breath" && steps <= this.leapReach;
    const tiles = leaps
      ? blastArea(there).filter((tile) => !isSolid(tile))
      : steps <= this.reach
        ? cone(here, there, this.reach)
        : [];
    if (!tiles.includes(there)) return undefined;
    return new Deed("aim", () => {
      bowser.landing = leaps ? there : undefined;
      aimAt(tiles, bowser, world);
    });
  }

  private land(bowser: Bowser, middle: Tile, world: MarioWorld): void {
    bowser.landing = undefined;
    const tiles = strikeMarks(bowser, world);
    if (!bowser.isOnMap) return;
    const spot = [middle, ...tiles].find((tile) => tile.canActorEnter(bowser)) ?? bowser.location;
    bowser.moveTo(spot);
    world.report({ type: "landed", actor: refer(bowser), x: spot.x, y: spot.y }, spot);
    for (const tile of tiles) if (squaredDistance(tile, middle) === 2) breakFloor(tile, world);
    const flames = bowser.phase === "both" ? cone(spot, world.mario.location, this.reach) : [];
    if (flames.length > 0) aimAt(flames, bowser, world);
    else bowser.lieOpen(world);
  }
}

function breathe(bowser: Bowser, world: MarioWorld): void {
  strikeMarks(bowser, world);
  if (bowser.isOnMap) bowser.lieOpen(world);
}

/** The tiles within 30 degrees of the line to a target that flames get to, past walls and bricks. */
function cone(from: Tile, target: Tile, reach: number): Tile[] {
  const isWithin = (tile: Tile): boolean => {
    const along = (tile.x - from.x) * (target.x - from.x) + (tile.y - from.y) * (target.y - from.y);
    const most = squaredDistance(tile, from) * squaredDistance(target, from);
    return along > 0 && 4 * along ** 2 >= 3 * most && stepsBetween(tile, from) <= reach;
  };
  const tiles = new Set([from]);
  for (const tile of tiles)
    for (const next of tile.neighbours) if (isWithin(next) && !isSolid(next)) tiles.add(next);
  return [...tiles].slice(1);
}
