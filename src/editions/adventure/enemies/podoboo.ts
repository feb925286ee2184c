import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import { refTo } from "../../../game/events";
import type { Pose } from "../../../game/pose";
import { Status } from "../../../game/status";
import type { Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { TelegraphedBehavior } from "../behaviors/telegraphed";
import { EnemyAction } from "../rules/enemy-action";
import { scorch } from "../rules/strike";
import { minBy, tilesWithin } from "../rules/tiles";
import { defineEnemy } from "./define-enemy";
import { TacticalEnemy } from "./tactical-enemy";

const isMolten = (tile: Tile): boolean => tile.ground.hasCapability(Status.Molten);

/** A fireball that nothing can reach while it is in its lava. */
class Podoboo extends TacticalEnemy {
  private get isSubmerged(): boolean {
    return this.isOnMap && isMolten(this.location);
  }

  override get canBeStruck(): boolean {
    return !this.isSubmerged && super.canBeStruck;
  }

  pose(): Pose {
    return this.isSubmerged ? { state: "hiding" } : {};
  }

  onBurn(): void {
    // Fire cannot hurt what is made of fire.
  }
}

/** Swims after Mario, marks his tile, leaps onto it, and hops back. Far from any lava, it goes out. */
class EruptBehavior extends TelegraphedBehavior<Podoboo> {
  protected readonly intent = "lunge";

  constructor(
    private readonly range: number,
    restTurns: number,
  ) {
    super(restTurns);
  }

  override getAction(flame: Podoboo, world: AdventureWorld): EnemyAction | undefined {
    if (isMolten(flame.location)) return super.getAction(flame, world) ?? this.swim(flame, world);
    if (flame.timer > 0) return this.rest(flame, world);
    return new EnemyAction("return", () => {
      const { location } = flame;
      const pools = tilesWithin(location, this.range).filter(isMolten);
      const free = pools.filter(({ actor }) => !actor);
      const pool = minBy(free, (tile) => squaredDistance(tile, location));
      if (pool) flame.moveTo(pool);
      else if (pools.length === 0) flame.onStrike(location.ground.kind, world);
    });
  }

  protected aim(flame: Podoboo, { mario: { location } }: AdventureWorld): Tile[] {
    return stepsBetween(flame.location, location) <= this.range ? [location] : [];
  }

  protected carryOut(flame: Podoboo, tiles: readonly Tile[], world: AdventureWorld): void {
    for (const tile of tiles) {
      world.report({ type: "lunged", actor: refTo(flame), x: tile.x, y: tile.y }, tile);
      scorch(tile, flame.kind, world);
      if (flame.isOnMap && tile.canActorEnter(flame)) flame.moveTo(tile);
    }
  }

  private swim(flame: Podoboo, { mario }: AdventureWorld): EnemyAction | undefined {
    const { location } = flame;
    if (location.map !== mario.location.map) return undefined;
    const ways = location.neighbours.filter((tile) => isMolten(tile) && !tile.actor);
    const to = minBy([location, ...ways], (tile) => squaredDistance(tile, mario.location));
    return to && to !== location ? new EnemyAction("chase", () => flame.moveTo(to)) : undefined;
  }
}

export const podoboo = defineEnemy(Podoboo, {
  id: "podoboo",
  glyph: "j",
  name: "Podoboo",
  family: "spiky",
  verb: "burns",
  capabilities: [Status.Flying, Status.Spiked, Status.MayRemain, Status.LivesInLava, Status.Bounty],
  numbers: { reach: 2, rest: 1 },
  about: ({ reach }) =>
    `leaps from lava onto a marked tile within ${reach}; cannot be stomped; shoved far from lava, it goes out`,
  behaviors: ({ reach, rest }) => [new EruptBehavior(reach, rest)],
});
