import { costField } from "../../../engine/cost-field";
import { contains, neighboursOf, type Point } from "../../../engine/geometry";
import type { Placement, WorldPlan, ZonePlan } from "../../../game/content/plan";
import { ruleTable } from "../../../game/content/rules";
import { tilesUnderSpringJumps } from "../../../game/spring-paths";
import { Status } from "../../../game/status";
import { LEAP } from "../rules/leap";

/** The lava is never more than `lead` steps behind Mario, and gains a step in `every` turns. */
export const OUTRUN_RULES = ruleTable("outrun", { lead: 5, every: 1 });

/**
 * The timetable of rising lava. Tiles flood in order of their walk to the flag, longest first, so
 * each tile that is left keeps its shortest way there.
 */
export class Flood {
  readonly flags: readonly Point[];
  /** Whether Mario has a way to a flag. If not, no lava rises. */
  readonly hasWay: boolean;
  /** The most turns that Mario can have in hand. */
  readonly headStart: number;
  private readonly width: number;
  private readonly tiles: readonly (Point & { readonly due: number })[];

  constructor(
    readonly zone: number,
    drawn: ZonePlan,
    start: Placement,
    { content }: WorldPlan,
  ) {
    const { width, grounds } = drawn;
    const points = grounds.map((_, index) => ({ x: index % width, y: Math.floor(index / width) }));
    this.width = width;
    this.flags = points.filter((_, index) => grounds[index]?.hasCapability(Status.Finish));
    const walk = walksTo(this.flags, drawn, content);
    this.hasWay = walk(start) < Infinity;

    const { lead, every } = content.rules.of(OUTRUN_RULES);
    this.headStart = lead * Math.max(1, every);
    const beside = (tile: Point): number[] =>
      neighboursOf(tile).flatMap((next) => (contains(drawn, next.x, next.y) ? walk(next) : []));
    this.tiles = points.map((tile) => {
      // A pit, or a brick that may be broken, floods just before the best tile beside it.
      const steps = walk(tile) < Infinity ? walk(tile) : 1 + Math.min(...beside(tile));
      const due = Math.max(1, (walk(start) + lead - steps) * Math.max(1, every));
      return { ...tile, due: steps === 0 || steps === Infinity ? Infinity : due };
    });
  }

  /** What the room's clock shows once a tile has flooded. The flag never floods, nor does a tile far from any way to it. */
  dueAt({ x, y }: Point): number {
    return this.tiles[y * this.width + x]?.due ?? Infinity;
  }

  tilesDueBy(clock: number): Point[] {
    return this.tiles.filter(({ due }) => due <= clock);
  }
}

/** Counts Mario's turns from each tile to a flag. A leap over an obstacle includes the rest after it. */
function walksTo(
  flags: readonly Point[],
  drawn: ZonePlan,
  { hero, rules }: WorldPlan["content"],
): (tile: Point) => number {
  const { width, placements } = drawn;
  const grounds = [...drawn.grounds];
  const blocked = new Set<number>();
  for (const { x, y, contents } of placements) {
    if (contents.ground) grounds[y * width + x] = contents.ground.prototype;
    if (contents.actor?.prototype.hasCapability(Status.Armoured)) blocked.add(y * width + x);
  }
  const costs = grounds.map((ground, index): number => {
    if (blocked.has(index)) return Infinity;
    if (ground.canActorEnter(hero.prototype)) return 1;
    return ground.hasCapability(Status.Temporary) ? 2 : Infinity;
  });
  for (const index of tilesUnderSpringJumps(drawn, grounds)) costs[index] = 1;
  return costField(
    drawn,
    flags.map((flag) => ({ ...flag, cost: 0 })),
    (x, y) => costs[y * width + x] ?? Infinity,
    (x, y) =>
      costs[y * width + x] !== 1 && !grounds[y * width + x]?.hasCapability(Status.BlocksLeaps),
    rules.of(LEAP).rest,
  );
}

const KNOWN = new WeakMap<WorldPlan, Flood>();

/** The flood of the zone where Mario starts, if he has a way to a flag there. */
export function floodOf(plan: WorldPlan): Flood | undefined {
  const flood = KNOWN.get(plan) ?? newFlood(plan);
  if (flood) KNOWN.set(plan, flood);
  return flood?.hasWay ? flood : undefined;
}

function newFlood(plan: WorldPlan): Flood | undefined {
  for (const [index, zone] of plan.zones.entries()) {
    const start = zone.placements.find(({ contents }) => contents.actor === plan.content.hero);
    if (start) return new Flood(index, zone, start, plan);
  }
  return undefined;
}
