import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import type { Weakness } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { BiteBehavior } from "../behaviors/bite";
import { ChaseBehavior } from "../behaviors/chase";
import { bobOmb } from "../enemies/bob-omb";
import type { EnemyBehavior } from "../enemies/tactical-enemy";
import { breed, isCrowded } from "../rules/breed";
import { countDown, EnemyAction } from "../rules/enemy-action";
import { minBy } from "../rules/tiles";
import { Boss, type BossConfig } from "./boss";
import { defineBoss } from "./define-boss";

/** Throws Bob-ombs, whose blasts are the only thing that can hurt him. */
export class KingBobOmb<C extends BossConfig = BossConfig> extends Boss<C> {
  readonly weakness: Weakness = "blast";

  protected get minionKind(): string {
    return bobOmb.id;
  }

  /** He keeps two bombs in play, and one more for every two hits that he has taken. */
  isBombDue(world: AdventureWorld): boolean {
    const most = Math.min(this.config.minions, 2 + Math.floor(this.hitsTaken / 2));
    return this.minionsIn(world).length < most && !isCrowded(this.location, world);
  }

  /** He calls no minions when he rallies, since he throws them all himself. */
  override rally(world: AdventureWorld): void;
  override rally(): void {
    this.stance = undefined;
  }

  protected override isVulnerable(world: AdventureWorld): boolean {
    return super.isVulnerable(world) || (!this.isReeling && world.turnState.blasts.length > 0);
  }
}

/** A thrown bomb comes down this many tiles from Mario. */
const BOMB_DISTANCE = 2;

/** Throws a bomb behind Mario when one is due, and otherwise plods after him. */
class BombardBehavior implements EnemyBehavior<KingBobOmb> {
  private readonly chase = new ChaseBehavior();

  constructor(private readonly restTurns: number) {}

  getAction(king: KingBobOmb, world: AdventureWorld): EnemyAction | undefined {
    if (king.timer > 0) return countDown("rest", king);
    // He freezes inside a bomb's marks. If he stepped out, no blast could ever catch him.
    if (world.isMarked(king.location)) return new EnemyAction("wait");
    const spot = king.isBombDue(world) ? tileBehindMario(king.location, world) : undefined;
    if (spot) return new EnemyAction("summon", () => breed(bobOmb.id, spot, world));
    const step = this.chase.getAction(king, world);
    return (
      step &&
      new EnemyAction(step.intent, () => {
        king.timer = this.restTurns;
        step.execute(world);
      })
    );
  }
}

function tileBehindMario(from: Tile, world: AdventureWorld): Tile | undefined {
  const { location } = world.mario;
  const bomb = world.content.actors.get(bobOmb.id).prototype;
  // The bomb must be able to walk up to Mario, or he could not kick it back.
  const spots = location.neighbours
    .filter(({ ground }) => ground.canActorEnter(bomb))
    .flatMap((between) => between.neighbours)
    .filter((tile) => stepsBetween(tile, location) === BOMB_DISTANCE)
    .filter((tile) => tile.canActorEnter(bomb) && !world.isMarked(tile));
  return minBy(spots, (tile) => -squaredDistance(tile, from));
}

export const kingBobOmb = defineBoss(KingBobOmb, {
  id: "king-bob-omb",
  glyph: "Q",
  name: "King Bob-omb",
  family: "artillery",
  verb: "flattens",
  capabilities: [Status.BreaksBricks],
  numbers: { hp: 4, bounty: 10, rest: 1, minions: 3 },
  about: "plods, bites and throws Bob-ombs behind Mario; only a blast hurts him, so kick them back",
  behaviors: ({ rest }) => [new BiteBehavior(), new BombardBehavior(rest)],
});
