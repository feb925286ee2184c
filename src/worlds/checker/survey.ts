import type { Point } from "../../engine/geometry";
import { MARIO } from "../../game/kinds";
import type { GameActor, GameGround, GameItem } from "../../game/kingdom";
import type { Contents, Placement, ZonePlan } from "../../game/plan";
import { isHazard } from "../../game/roles";
import type { Rules } from "../../game/rules";
import { Status } from "../../game/status";

const holds = ({ ground, actor, items }: Contents, capability: Status): boolean =>
  [ground, actor, ...items].some((kind) => kind?.specimen.hasCapability(capability));

/** The questions that the checker asks of one zone. */
export class Survey {
  readonly entry: Point | undefined;
  /** The pipes that lead on, if there is a zone to lead to. */
  readonly exits: readonly Point[];
  readonly start: Point | undefined;

  constructor(
    readonly index: number,
    readonly zone: ZonePlan,
    private readonly rules: Rules,
  ) {
    const pipes = this.withCapability(Status.Warps);
    this.entry = index > 0 ? pipes[0] : undefined;
    this.exits = pipes.filter((pipe) => pipe !== this.entry);
    this.start = zone.placements.find(({ contents }) => contents.actor === MARIO);
  }

  withCapability(capability: Status): Placement[] {
    return this.zone.placements.filter(({ contents }) => holds(contents, capability));
  }

  has(test: (thing: GameActor | GameItem | GameGround) => boolean): boolean {
    return this.zone.placements.some(({ contents: { ground, actor, items } }) =>
      [ground, actor, ...items].some((kind) => kind && test(kind.specimen)),
    );
  }

  terrainAt({ x, y }: Point): GameGround | undefined {
    return this.zone.grounds[y * this.zone.width + x];
  }

  /**
   * The HP that a step onto each tile is sure to cost, at the best of luck: enemies can be beaten
   * and trees wither, but friends never move and a jump without a chance never works.
   */
  tolls(everyJumpWorks: boolean): (x: number, y: number) => number {
    const { width, grounds, placements } = this.zone;
    const byGround = new Map<GameGround, number>();
    for (const ground of new Set(grounds)) {
      const isClosed =
        !ground.canActorEnter(MARIO.specimen) &&
        !everyJumpWorks &&
        this.rules.wall.jumpChance === 0;
      byGround.set(ground, isClosed ? Infinity : isHazard(ground) ? ground.damagePerTurn : 0);
    }
    const tolls = Float64Array.from(grounds, (ground) => byGround.get(ground) ?? 0);
    for (const { x, y, contents } of placements) {
      const actor = contents.actor?.specimen;
      const staysPut = actor && !actor.defeatedAction && !actor.hasCapability(Status.Pushable);
      if (staysPut) tolls[y * width + x] = Infinity;
    }
    return (x, y) => tolls[y * width + x] ?? Infinity;
  }
}
