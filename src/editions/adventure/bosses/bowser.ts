import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import { refTo } from "../../../game/events";
import { Status } from "../../../game/status";
import type { GameArchive, Tile } from "../../../game/types";
import { isSolid } from "../../../game/world/tiles";
import type { AdventureWorld } from "../adventure-world";
import { BiteBehavior } from "../behaviors/bite";
import { ChaseBehavior } from "../behaviors/chase";
import { koopa } from "../enemies/koopa";
import type { EnemyBehavior } from "../enemies/tactical-enemy";
import { lava } from "../grounds";
import { EnemyAction } from "../rules/enemy-action";
import { aimAt, strikeMarks } from "../rules/marks";
import { blastArea } from "../rules/strike";
import { Boss } from "./boss";
import { defineBoss } from "./define-boss";

const PHASES = ["breath", "leap", "both"] as const;

/** Fights in three phases, each of which lasts for a third of his hits. */
class Bowser extends Boss {
  readonly weakness = "breather";
  /** The middle of the leap that he has marked. */
  landing: Tile | undefined = undefined;

  protected get minionKind(): string {
    return koopa.id;
  }

  get phase(): (typeof PHASES)[number] {
    return PHASES[Math.floor((PHASES.length * this.hitsTaken) / this.maxHp)] ?? "both";
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.landing = archive.place("landing", this.landing);
  }

  /** A fall from the bridge costs him a whole phase. */
  protected override get hitsPerFall(): number {
    return Math.ceil(this.maxHp / PHASES.length);
  }
}

/** Breathes fire in the first phase, leaps in the second, and does both in the last. Then he lies open. */
class RampageBehavior implements EnemyBehavior<Bowser> {
  constructor(
    private readonly breathReach: number,
    private readonly leapReach: number,
  ) {}

  getAction(bowser: Bowser, world: AdventureWorld): EnemyAction | undefined {
    const { landing, location: here } = bowser;
    if (bowser.marks.length > 0) {
      return landing
        ? new EnemyAction("pounce", () => this.land(bowser, landing, world))
        : new EnemyAction("breathe", () => this.breathe(bowser, world));
    }
    const there = world.mario.location;
    const steps = stepsBetween(here, there);
    if (steps < 2) return undefined;
    const leaps = bowser.phase !== "breath" && steps <= this.leapReach;
    if (!leaps && steps > this.breathReach) return undefined;
    const tiles = leaps
      ? blastArea(there).filter((tile) => !isSolid(tile))
      : cone(here, there, this.breathReach);
    if (!tiles.includes(there)) return undefined;
    return new EnemyAction("aim", () => {
      bowser.landing = leaps ? there : undefined;
      aimAt(tiles, bowser, world);
    });
  }

  private breathe(bowser: Bowser, world: AdventureWorld): void {
    strikeMarks(bowser, world);
    if (bowser.isOnMap) bowser.lieOpen(world);
  }

  private land(bowser: Bowser, middle: Tile, world: AdventureWorld): void {
    bowser.landing = undefined;
    const tiles = strikeMarks(bowser, world);
    if (!bowser.isOnMap) return;
    const spot = [middle, ...tiles].find((tile) => tile.canActorEnter(bowser)) ?? bowser.location;
    bowser.moveTo(spot);
    world.report({ type: "landed", actor: refTo(bowser), x: spot.x, y: spot.y }, spot);
    const corners = tiles.filter((tile) => squaredDistance(tile, middle) === 2);
    for (const tile of corners) breakFloor(tile, world);
    const flames =
      bowser.phase === "both" ? cone(spot, world.mario.location, this.breathReach) : [];
    if (flames.length > 0) aimAt(flames, bowser, world);
    else bowser.lieOpen(world);
  }
}

/** The tiles that flames reach within 30 degrees of the line to a target. Walls and bricks stop them. */
function cone(from: Tile, target: Tile, reach: number): Tile[] {
  const isWithin = (tile: Tile): boolean => {
    const dot = (tile.x - from.x) * (target.x - from.x) + (tile.y - from.y) * (target.y - from.y);
    const lengths = squaredDistance(tile, from) * squaredDistance(target, from);
    // The squared cosine of 30 degrees is 3/4.
    return dot > 0 && 4 * dot ** 2 >= 3 * lengths && stepsBetween(tile, from) <= reach;
  };
  const tiles = new Set([from]);
  for (const tile of tiles) {
    for (const next of tile.neighbours) if (isWithin(next) && !isSolid(next)) tiles.add(next);
  }
  return [...tiles].slice(1);
}

/** A tile with fewer open neighbours is part of a ledge. Breaking it would leave no room to fight. */
const MIN_OPEN_NEIGHBOURS = 5;

const isBare = ({ ground, actor }: Tile): boolean =>
  ground.appearance.isPlain === true && !actor?.hasCapability(Status.Armoured);

/** Turns bare floor to lava, but only where every walk across the tile can go round it instead. */
function breakFloor(tile: Tile, world: AdventureWorld): void {
  if (!isBare(tile) || tile.actor || tile.items.length > 0) return;
  const open = tile.neighbours.filter(({ ground }) => ground.canActorEnter(world.mario));
  if (open.length < MIN_OPEN_NEIGHBOURS || !open.every(isBare) || !areConnected(open)) return;
  const { ground, x, y } = tile;
  world.layGround(lava.id, tile);
  world.report({ type: "broke", ground: ground.kind, x, y }, tile);
}

function areConnected(tiles: readonly Tile[]): boolean {
  const reached = new Set(tiles.slice(0, 1));
  for (const tile of reached) {
    for (const other of tiles) if (stepsBetween(tile, other) === 1) reached.add(other);
  }
  return reached.size === tiles.length;
}

export const bowser = defineBoss(Bowser, {
  id: "bowser",
  glyph: "B",
  name: "Bowser",
  family: "turtle",
  verb: "hits",
  capabilities: [Status.PassesWalls],
  numbers: { hp: 6, bounty: 20, reach: 4, leapReach: 10, open: 3, minions: 2 },
  about:
    "bites; leaps or breathes fire on marked tiles, both in a row when weak; stomp him as he pants",
  behaviors: ({ reach, leapReach }) => [
    new RampageBehavior(reach, leapReach),
    new BiteBehavior(),
    new ChaseBehavior(),
  ],
});
