import type { Point } from "../../engine/geometry";
import { chanceOf, isJumpable } from "../../editions/classic/actions/jump-action";
import type { Content } from "../../game/content/content";
import type { Kind } from "../../game/content/kind";
import type {
  TileContents,
  PipePlan,
  Placement,
  WorldPlan,
  ZonePlan,
} from "../../game/content/plan";
import type { GameActor, GameGround, GameEntity } from "../../game/types";
import type { Objective } from "../../game/objectives";
import { isHazard } from "../../game/roles";
import { tilesUnderSpringJumps } from "../../game/spring-paths";
import { Status } from "../../game/status";
import { meansOf, type Means } from "./means";
import { findRegions, type RegionOf } from "./regions";

export type ThingTest = (thing: GameEntity) => boolean;
export const withCapability =
  (capability: Status): ThingTest =>
  (thing) =>
    thing.hasCapability(capability);

/** Answers the checker's questions about one zone as it is at the start. */
export class ZoneSurvey {
  readonly pipes: readonly PipePlan[];
  /** The pipe by which Mario arrives from another zone. */
  readonly entry: PipePlan | undefined;
  /** The zones that this zone's pipes lead on to. */
  readonly onward: readonly number[];
  /** Mario's starting tile, if it is in this zone. */
  readonly start: Placement | undefined;
  readonly content: Content;
  readonly goal: Objective;
  private contentsByIndex: ReadonlyMap<number, TileContents> | undefined;
  private chambers: RegionOf | undefined;

  constructor(
    readonly index: number,
    readonly zone: ZonePlan,
    readonly plan: WorldPlan,
  ) {
    const { content, pipes, goal } = plan;
    this.goal = goal;
    this.content = content;
    this.pipes = pipes[index] ?? [];
    this.entry = this.pipes[0];
    this.onward = [
      ...new Set(this.pipes.flatMap(({ leadsTo }) => (typeof leadsTo === "number" ? leadsTo : []))),
    ];
    this.start = zone.placements.find(({ contents }) => contents.actor === content.hero);
  }

  get means(): Means {
    return meansOf(this.plan);
  }

  get flags(): Point[] {
    return this.tilesWhere(withCapability(Status.Finish));
  }

  /** The tiles where a thing starts that passes a test, or that will drop one which does. */
  find(test: ThingTest): Placement[] {
    const { content, zone } = this;
    const kinds = new Set<Kind | undefined>(
      content.kinds.filter((kind) => content.withDrops(kind).some(test)),
    );
    return zone.placements.filter(
      ({ contents: { ground, actor, items } }) =>
        kinds.has(ground) || kinds.has(actor) || items.some((item) => kinds.has(item)),
    );
  }

  has(test: ThingTest): boolean {
    return this.find(test).length > 0;
  }

  /** The ground of a tile, where a ground with state of its own, such as a pipe, counts as dirt. */
  terrainAt({ x, y }: Point): GameGround | undefined {
    return this.zone.grounds[y * this.zone.width + x];
  }

  groundAt(tile: Point): GameGround | undefined {
    return this.contentsAt(tile)?.ground?.prototype ?? this.terrainAt(tile);
  }

  tilesWhere(test: (ground: GameGround, tile: Point) => boolean): Point[] {
    const { grounds, width } = this.zone;
    const tiles: Point[] = [];
    grounds.forEach((terrain, index) => {
      const tile = { x: index % width, y: Math.floor(index / width) };
      if (test(this.groundAt(tile) ?? terrain, tile)) tiles.push(tile);
    });
    return tiles;
  }

  contentsAt(point: Point): TileContents | undefined {
    const { width, placements } = this.zone;
    const indexOf = ({ x, y }: Point): number => y * width + x;
    this.contentsByIndex ??= new Map(placements.map((tile) => [indexOf(tile), tile.contents]));
    return this.contentsByIndex.get(indexOf(point));
  }

  /** A chamber is a region bounded by walls that cannot be leapt or broken. */
  chamberOf(tile: Point): number | undefined {
    // A legend can put an actor into a wall, and that actor can step out on either side.
    this.chambers ??= findRegions(
      this.zone,
      (at) =>
        !this.terrainAt(at)?.hasCapability(Status.BlocksLeaps) ||
        this.contentsAt(at)?.actor !== undefined,
    );
    return this.chambers(tile);
  }

  /** Whether walls part a tile from every place where Mario can come into this zone. */
  isWalledOff(tile: Point): boolean {
    return ![this.start, this.entry].some(
      (arrival) => arrival && this.chamberOf(arrival) === this.chamberOf(tile),
    );
  }

  /** This is undefined in an edition where Mario does not leap. */
  get canLeapOver(): ((x: number, y: number) => boolean) | undefined {
    if (!this.content.edition.verbs.includes("leap")) return undefined;
    return (x, y) => this.terrainAt({ x, y })?.hasCapability(Status.BlocksLeaps) === false;
  }

  /** The sorts of ground that may turn out to be no obstacle to Mario here. */
  get overcome(): Status[] {
    const { perks, mayBreakBricks } = this.means;
    return [
      ...perks.flatMap(({ overcomes = [] }) => overcomes),
      ...(mayBreakBricks[this.index] ? [Status.Breakable] : []),
    ];
  }

  /**
   * The HP that a step onto each tile must cost an actor, even with the best of luck. The cost is
   * Infinity where he can never stand. Enemies can be beaten and trees wither, but Toad never moves.
   */
  stepCosts(walker: GameActor, overcome = this.overcome): (x: number, y: number) => number {
    const { width, grounds, placements } = this.zone;
    const costOf = (ground: GameGround): number =>
      overcome.some((sort) => ground.hasCapability(sort)) ? 0 : entryCost(ground, walker);
    const byGround = new Map([...new Set(grounds)].map((ground) => [ground, costOf(ground)]));
    const costs = Float64Array.from(grounds, (ground) => byGround.get(ground) ?? 0);
    // What carries Mario over any pit carries him over any actor too.
    const glides = overcome.includes(Status.Bottomless);
    for (const { x, y, contents } of placements) {
      const actor = contents.actor?.prototype;
      if (contents.ground) costs[y * width + x] = entryCost(contents.ground.prototype, walker);
      if (actor && this.isFollower(actor)) costs[y * width + x] = 0;
      else if (actor && !glides && this.isFixed(actor)) costs[y * width + x] = Infinity;
    }
    for (const index of tilesUnderSpringJumps(this.zone, grounds)) costs[index] = 0;
    return (x, y) => costs[y * width + x] ?? Infinity;
  }

  /** Whether an actor blocks its tile for the whole game. */
  isFixed(actor: GameActor): boolean {
    return isImmovable(actor) && !this.isFollower(actor);
  }

  /** In an escort, Peach walks after Mario and changes places with him. So does a protected Toad. */
  private isFollower(actor: GameActor): boolean {
    if (this.goal.protects && actor.hasCapability(Status.Trader)) return true;
    if (this.goal.name !== "escort") return false;
    return actor.hasCapability(Status.Captive) || actor.hasCapability(Status.Hero);
  }
}

export const isImmovable = (actor: GameActor): boolean =>
  actor.hasCapability(Status.Armoured) ||
  (!actor.defeatedAction && !actor.hasCapability(Status.Remains));

function entryCost(ground: GameGround, walker: GameActor): number {
  const isOpen =
    ground.canActorEnter(walker) ||
    ground.hasCapability(Status.Temporary) ||
    (isJumpable(ground) && chanceOf(ground.jump, walker) > 0);
  if (!isOpen) return Infinity;
  return isHazard(ground) ? ground.damagePerTurn : 0;
}
