import { directionTo, stepsBetween } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import type { AdventureWorld } from "../adventure-world";
import { ChaseBehavior } from "../behaviors/chase";
import { hasShot, LineUpBehavior, NEAREST_SHOT } from "../behaviors/line-up";
import { countDown, EnemyAction } from "../rules/enemy-action";
import { carry, wouldFall } from "../rules/forced-moves";
import { strike } from "../rules/strike";
import { lane } from "../rules/tiles";
import { defineEnemy } from "./define-enemy";
import { TacticalEnemy, type EnemyBehavior } from "./tactical-enemy";

/** Pulls Mario along a clear line to the tile beside it, and then rests. */
class HookBehavior implements EnemyBehavior {
  constructor(
    private readonly range: number,
    private readonly restTurns: number,
  ) {}

  getAction(angler: TacticalEnemy, world: AdventureWorld): EnemyAction | undefined {
    if (angler.timer > 0) return countDown("rest", angler);
    if (!hasShot(angler, angler.location, world.mario.location, this.range)) return undefined;
    return new EnemyAction("pull", () => {
      angler.timer = this.restTurns;
      reelIn(angler, world);
    });
  }
}

/** The line never lifts Mario over a pit. He stops on its edge, and loses a heart as to a Bully. */
function reelIn({ location, kind }: TacticalEnemy, world: AdventureWorld): void {
  const { mario } = world;
  const from = mario.location;
  const path = lane(from, directionTo(from, location), stepsBetween(from, location) - 1);
  const pitAt = path.findIndex((tile) => wouldFall(mario, tile));
  const end = (pitAt < 0 ? path : path.slice(0, pitAt)).at(-1);
  const pit = path[pitAt];
  carry(mario, end ?? pit, kind, world);
  // A spring or ice on the last tile may have taken him away from the edge.
  if (pit && mario.location === end) strike(end, pit.ground.kind, world);
}

export const fishinBoo = defineEnemy(TacticalEnemy, {
  id: "fishin-boo",
  glyph: "v",
  name: "Fishin' Boo",
  family: "spooky",
  verb: "pulls",
  capabilities: [Status.Flying, Status.Bounty, Status.HarmsOnlyMario],
  numbers: { reach: 4, rest: 1 },
  about: ({ reach }) =>
    `pulls Mario to it if he is ${NEAREST_SHOT} to ${reach} tiles off in a clear line; a pit on the way costs a heart`,
  behaviors: ({ reach, rest }) => [
    new HookBehavior(reach, rest),
    new LineUpBehavior(reach),
    new ChaseBehavior(),
  ],
});
