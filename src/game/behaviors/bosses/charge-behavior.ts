import type { Behavior } from "../../../engine/behavior";
import { directionTo, stepsBetween, type Direction } from "../../../engine/geometry";
import { Deed } from "../../actions/intent";
import type { BoomBoom } from "../../actors/bosses/boom-boom";
import { aimAt, strikeMarks } from "../../fight/marks";
import { reaches } from "../../fight/reach";
import { smash } from "../../fight/strike";
import type { Kingdom, Tile } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";
import { isSolid, lane, sidesOf } from "../../world/tiles";

/** Marks the lane to Mario and on to its end, then runs it. After a hit his arms sweep both its sides. */
export class ChargeBehavior implements Behavior<Kingdom, BoomBoom> {
  constructor(private readonly reach: number) {}

  getAction(boss: BoomBoom, world: MarioWorld): Deed | undefined {
    const { course, location: here } = boss;
    if (course && boss.marks.length > 0)
      return new Deed("charge", () => charge(boss, course, world));
    const there = world.mario.location;
    const stops = (tile: Tile): boolean => !tile.ground.canActorEnter(boss);
    if (stepsBetween(here, there) < 2 || !reaches(here, there, this.reach, stops)) return undefined;
    return new Deed("aim", () => {
      boss.course = directionTo(here, there);
      const run = runway(boss, boss.course);
      aimAt(boss.hitsTaken > 0 ? widened(run, here) : run, boss, world);
    });
  }
}

/** Up to a wall, or the brink of a pit. */
function runway(boss: BoomBoom, way: Direction): Tile[] {
  const tiles = lane(boss.location, way, Infinity);
  const brink = tiles.findIndex(({ ground }) => !ground.canActorEnter(boss));
  return brink < 0 ? tiles : tiles.slice(0, brink);
}

function widened(run: readonly Tile[], start: Tile): Tile[] {
  const sides = run.flatMap(sidesOf);
  return [...new Set([...run, ...sides])].filter((tile) => tile !== start && !isSolid(tile));
}

function charge(boss: BoomBoom, way: Direction, world: MarioWorld): void {
  boss.course = undefined;
  const marked = strikeMarks(boss, world);
  if (!boss.isOnMap) return;
  let next = boss.location.toward(way);
  for (; next && marked.includes(next) && next.canActorEnter(boss); next = next.toward(way))
    boss.moveTo(next);
  if (next && !isSolid(next)) return;
  if (next) smash(next, world);
  boss.lieOpen(world);
}
