import { stepsBetween, type Direction } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import type { GameArchive } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { ChaseBehavior } from "../behaviors/chase";
import { flyingKoopa } from "../enemies/flying-koopa";
import type { EnemyBehavior } from "../enemies/tactical-enemy";
import { isCrowded } from "../rules/breed";
import { EnemyAction } from "../rules/enemy-action";
import { aimAt, strikeMarks } from "../rules/marks";
import { lane } from "../rules/tiles";
import { Boss } from "./boss";
import { defineBoss } from "./define-boss";

/** Flying Koopas hold his cloud up. When the last of them is down, he sinks and lies open. */
class Lakithunder extends Boss {
  readonly weakness = "escort";
  /** He has called his fliers since he last sank. */
  isAloft = false;

  protected get minionKind(): string {
    return flyingKoopa.id;
  }

  rise(world: AdventureWorld): void {
    this.isAloft = true;
    this.callMinions(2 + this.hitsTaken, world);
  }

  sink(world: AdventureWorld): void {
    this.isAloft = false;
    this.lieOpen(world);
  }

  override rally(world: AdventureWorld): void {
    this.stance = undefined;
    this.rise(world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isAloft = archive.flag("aloft", this.isAloft);
  }
}

const FORKS: readonly Direction[] = ["ne", "se", "sw", "nw"];
const FORK_LENGTH = 2;
/** He drifts no nearer to Mario than this, so that he is one step from a stomp when he sinks. */
const DRIFT_DISTANCE = 3;

/** Keeps fliers about him, and aims an X of lightning at Mario that leaves out the other actors. */
class StormBehavior implements EnemyBehavior<Lakithunder> {
  private readonly chase = new ChaseBehavior();

  constructor(
    private readonly reach: number,
    private readonly restTurns: number,
  ) {}

  getAction(boss: Lakithunder, world: AdventureWorld): EnemyAction {
    if (boss.marks.length > 0) {
      return new EnemyAction("strike", () => {
        boss.timer = this.restTurns;
        strikeMarks(boss, world);
      });
    }
    if (!boss.isAloft) {
      const intent = isCrowded(boss.location, world) ? "rally" : "summon";
      return new EnemyAction(intent, () => boss.rise(world));
    }
    if (boss.minionsIn(world).length === 0) return new EnemyAction("sink", () => boss.sink(world));
    const there = world.mario.location;
    const steps = stepsBetween(boss.location, there);
    if (boss.timer === 0 && steps <= this.reach) {
      const forks = FORKS.flatMap((way) => lane(there, way, FORK_LENGTH));
      const tiles = [there, ...forks.filter(({ actor }) => !actor)];
      return new EnemyAction("aim", () => aimAt(tiles, boss, world));
    }
    const drift = steps > DRIFT_DISTANCE ? this.chase.getAction(boss, world) : undefined;
    return new EnemyAction(drift?.intent ?? "rest", () => {
      boss.timer = Math.max(0, boss.timer - 1);
      drift?.execute(world);
    });
  }
}

export const lakithunder = defineBoss(Lakithunder, {
  id: "lakithunder",
  glyph: "V",
  name: "Lakithunder",
  family: "turtle",
  verb: "zaps",
  capabilities: [Status.Flying],
  numbers: { hp: 3, bounty: 10, reach: 6, rest: 2, open: 4, minions: 4 },
  about: "marks an X of lightning on Mario; bring down the fliers that he calls, then stomp him",
  behaviors: ({ reach, rest }) => [new StormBehavior(reach, rest)],
});
