import { DIRECTIONS, directionTo, stepsBetween, type Direction } from "../../../engine/geometry";
import { reaches } from "../../../game/combat/reach";
import { Status } from "../../../game/status";
import type { GameArchive, Tile } from "../../../game/types";
import { isSolid } from "../../../game/world/tiles";
import type { AdventureWorld } from "../adventure-world";
import { BiteBehavior } from "../behaviors/bite";
import { ChaseBehavior } from "../behaviors/chase";
import { koopa } from "../enemies/koopa";
import type { EnemyBehavior } from "../enemies/tactical-enemy";
import { EnemyAction } from "../rules/enemy-action";
import { aimAt, strikeMarks } from "../rules/marks";
import { smash } from "../rules/strike";
import { lane, sidesOf } from "../rules/tiles";
import { Boss } from "./boss";
import { defineBoss } from "./define-boss";

/** Charges down a lane, and lies open if a wall stops him. */
class BoomBoom extends Boss {
  readonly weakness = "crash";
  /** The direction of the charge that he has marked. */
  course: Direction | undefined = undefined;

  protected get minionKind(): string {
    return koopa.id;
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.course = archive.word("course", this.course, DIRECTIONS);
  }
}

/** Marks the whole lane that Mario is in, then runs it. After a hit, his arms sweep its sides too. */
class ChargeBehavior implements EnemyBehavior<BoomBoom> {
  constructor(private readonly reach: number) {}

  getAction(boss: BoomBoom, world: AdventureWorld): EnemyAction | undefined {
    const { course, location: here } = boss;
    if (course && boss.marks.length > 0) {
      return new EnemyAction("charge", () => charge(boss, course, world));
    }
    const there = world.mario.location;
    const stops = (tile: Tile): boolean => !tile.ground.canActorEnter(boss);
    if (stepsBetween(here, there) < 2 || !reaches(here, there, this.reach, stops)) return undefined;
    return new EnemyAction("aim", () => {
      boss.course = directionTo(here, there);
      const run = runway(boss, boss.course);
      aimAt(boss.hitsTaken > 0 ? withSides(run, here) : run, boss, world);
    });
  }
}

/** The lane ahead, up to a wall or the brink of a pit. */
function runway(boss: BoomBoom, way: Direction): Tile[] {
  const tiles = lane(boss.location, way, Infinity);
  const brink = tiles.findIndex(({ ground }) => !ground.canActorEnter(boss));
  return brink < 0 ? tiles : tiles.slice(0, brink);
}

function withSides(run: readonly Tile[], start: Tile): Tile[] {
  const sides = run.flatMap(sidesOf);
  return [...new Set([...run, ...sides])].filter((tile) => tile !== start && !isSolid(tile));
}

function charge(boss: BoomBoom, way: Direction, world: AdventureWorld): void {
  boss.course = undefined;
  const marked = strikeMarks(boss, world);
  if (!boss.isOnMap) return;
  let next = boss.location.toward(way);
  while (next && marked.includes(next) && next.canActorEnter(boss)) {
    boss.moveTo(next);
    next = next.toward(way);
  }
  // He crashes only into something solid or the map's edge, and stops unharmed before all else.
  if (next && !isSolid(next)) return;
  if (next) smash(next, world);
  boss.lieOpen(world);
}

export const boomBoom = defineBoss(BoomBoom, {
  id: "boom-boom",
  glyph: "M",
  name: "Boom Boom",
  family: "turtle",
  verb: "batters",
  capabilities: [Status.BreaksBricks],
  numbers: { hp: 4, bounty: 10, reach: 7, open: 4, minions: 3 },
  about: "bites, or charges down the lane that he marks; stomp him once he has hit a wall",
  behaviors: ({ reach }) => [new ChargeBehavior(reach), new BiteBehavior(), new ChaseBehavior()],
});
