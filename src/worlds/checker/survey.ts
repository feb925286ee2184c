import type { Point } from "../../engine/geometry";
import { chanceOf } from "../../game/actions/moving/jump-action";
import type { Content } from "../../game/content/content";
import type { Kind } from "../../game/content/kind";
import type { Contents, PipePlan, Placement, WorldPlan, ZonePlan } from "../../game/content/plan";
import type { GameActor, GameGround, GameThing } from "../../game/kingdom";
import type { Objective } from "../../game/objectives";
import { isJumpable } from "../../game/roles/ground-roles";
import { isConsumable } from "../../game/roles/item-roles";
import { isHazard } from "../../game/roles/shared-roles";
import { thrownOver } from "../../game/spring-paths";
import { Status } from "../../game/status";

export type Test = (thing: GameThing) => boolean;
export const can =
  (capability: Status): Test =>
  (thing) =>
    thing.hasCapability(capability);

/** The questions that the checker asks of one zone. */
export class Survey {
  readonly pipes: readonly PipePlan[];
  readonly entry: PipePlan | undefined;
  /** The zones that its pipes lead on to. */
  readonly onward: readonly number[];
  readonly start: Placement | undefined;
  readonly content: Content;
  readonly goal: Objective;
  /** By place in reading order. */
  private knownContents: ReadonlyMap<number, Contents> | undefined;

  constructor(
    readonly index: number,
    readonly zone: ZonePlan,
    private readonly plan: WorldPlan,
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

  /** The tiles where something starts that passes a test, or that will drop such a thing. */
  find(test: Test): Placement[] {
    const { content, zone } = this;
    const kinds = new Set<Kind | undefined>(
      content.kinds.filter((kind) => content.withDrops(kind).some(test)),
    );
    return zone.placements.filter(
      ({ contents: { ground, actor, items } }) =>
        kinds.has(ground) || kinds.has(actor) || items.some((item) => kinds.has(item)),
    );
  }

  has(test: Test): boolean {
    return this.find(test).length > 0;
  }

  terrainAt({ x, y }: Point): GameGround | undefined {
    return this.zone.grounds[y * this.zone.width + x];
  }

  groundsWith(capability: Status): Point[] {
    const { grounds, width } = this.zone;
    return grounds.flatMap((ground, index) =>
      ground.hasCapability(capability) ? { x: index % width, y: Math.floor(index / width) } : [],
    );
  }

  contentsAt(point: Point): Contents | undefined {
    const { width, placements } = this.zone;
    const indexOf = ({ x, y }: Point): number => y * width + x;
    this.knownContents ??= new Map(placements.map((tile) => [indexOf(tile), tile.contents]));
    return this.knownContents.get(indexOf(point));
  }

  /** For an edition in which Mario leaps. */
  get canLeapOver(): ((x: number, y: number) => boolean) | undefined {
    if (!this.content.edition.verbs.includes("leap")) return undefined;
    return (x, y) => this.terrainAt({ x, y })?.hasCapability(Status.Towering) === false;
  }

  /**
   * The HP that a step onto each tile is sure to cost this Mario, at the best of luck: enemies can
   * be beaten and trees wither, but friends never move and a jump without a chance never works.
   */
  tolls(mario: GameActor): (x: number, y: number) => number {
    const { width, grounds, placements } = this.zone;
    const overcome = overcomeByPerks(this.plan);
    if (this.has(can(Status.Demolishes))) overcome.push(Status.Breakable);
    const toll = (ground: GameGround): number =>
      overcome.some((capability) => ground.hasCapability(capability)) ? 0 : tollOf(ground, mario);
    const byGround = new Map([...new Set(grounds)].map((ground) => [ground, toll(ground)]));
    const tolls = Float64Array.from(grounds, (ground) => byGround.get(ground) ?? 0);
    for (const { x, y, contents } of placements) {
      if (contents.ground) tolls[y * width + x] = tollOf(contents.ground.specimen, mario);
      if (contents.actor && staysPut(contents.actor.specimen)) tolls[y * width + x] = Infinity;
    }
    for (const index of thrownOver(this.zone, grounds)) tolls[index] = 0;
    return (x, y) => tolls[y * width + x] ?? Infinity;
  }
}

/** By the hero's own, or by those of whatever he might find or buy in any zone. */
function overcomeByPerks({ content, zones }: WorldPlan): Status[] {
  const kinds = new Set<Kind>(content.stock.map(({ kind }) => kind));
  for (const { placements } of zones) {
    for (const { contents } of placements) {
      const { ground, actor, items, holds = "" } = contents;
      for (const kind of [ground, actor, content.items.find(holds), ...items])
        if (kind) kinds.add(kind);
    }
  }
  const things = [...kinds].flatMap((kind) => content.withDrops(kind));
  const effects = things.flatMap((thing) => (isConsumable(thing) && thing.effect) || []);
  return [...(content.player.perks ?? []), ...effects].flatMap(({ overcomes = [] }) => overcomes);
}

export const staysPut = (actor: GameActor): boolean =>
  actor.hasCapability(Status.Armoured) ||
  (!actor.defeatedAction && !actor.hasCapability(Status.Pushable));

function tollOf(ground: GameGround, mario: GameActor): number {
  const isOpen =
    ground.canActorEnter(mario) ||
    ground.hasCapability(Status.Passing) ||
    (isJumpable(ground) && chanceOf(ground.jump, mario) > 0);
  if (!isOpen) return Infinity;
  return isHazard(ground) ? ground.damagePerTurn : 0;
}
