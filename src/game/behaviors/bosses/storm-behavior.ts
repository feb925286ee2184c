import type { Behavior } from "../../../engine/behavior";
import { stepsBetween, type Direction } from "../../../engine/geometry";
import { Deed, IdleAction, type IntendedAction } from "../../actions/intent";
import type { Lakithunder } from "../../actors/bosses/lakithunder";
import { aimAt, strikeMarks } from "../../fight/marks";
import type { Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";
import { lane } from "../../world/tiles";
import { ChaseBehavior } from "../adventure/chase-behavior";

const CHASE = new ChaseBehavior();
const FORKS: readonly Direction[] = ["ne", "se", "sw", "nw"];
const FORK_LENGTH = 2;
/** He drifts no nearer, which leaves him a step from a stomp when he sinks. */
const DISTANCE = 3;

/** Keeps fliers about him, and sends forked lightning down on Mario, which spares those he aimed round. */
export class StormBehavior implements Behavior<Kingdom, Lakithunder> {
  constructor(
    private readonly reach: number,
    private readonly rest: number,
  ) {}

  getAction(boss: Lakithunder, world: MarioWorld): IntendedAction {
    if (boss.marks.length > 0) {
      return new Deed("strike", () => {
        boss.timer = this.rest;
        strikeMarks(boss, world);
      });
    }
    if (!boss.isAloft) return new Deed("summon", () => boss.rise(world));
    if (boss.minionsIn(world).length === 0) return new Deed("sink", () => boss.sink(world));
    const there = world.mario.location;
    const steps = stepsBetween(boss.location, there);
    if (boss.timer === 0 && steps <= this.reach) {
      const forks = FORKS.flatMap((way) => lane(there, way, FORK_LENGTH));
      return new Deed("aim", () =>
        aimAt([there, ...forks.filter(({ actor }) => !actor)], boss, world),
      );
    }
    const drift = (steps > DISTANCE && CHASE.getAction(boss, world)) || new IdleAction("rest");
    return new Deed(drift.intent, () => {
      boss.timer = Math.max(0, boss.timer - 1);
      drift.execute(world);
    });
  }
}
