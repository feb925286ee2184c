import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import { Deed, type IntendedAction } from "../../actions/intent";
import type { Enemy } from "../../actors/enemies/enemy";
import { refer } from "../../events";
import { scorch } from "../../fight/scorch";
import type { Tile } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";
import { isMolten, leastBy, tilesWithin } from "../../world/tiles";
import { ThreatBehavior } from "./threat-behavior";

/** Swims after Mario, leaps onto his marked tile, and hops back. With no lava in range it goes out. */
export class EruptBehavior extends ThreatBehavior {
  protected readonly intent = "lunge";

  constructor(
    private readonly range: number,
    rest: number,
  ) {
    super(rest);
  }

  override getAction(flame: Enemy, world: MarioWorld): IntendedAction | undefined {
    if (isMolten(flame.location)) return super.getAction(flame, world) ?? this.swim(flame, world);
    if (flame.timer > 0) return this.pause(flame, world);
    return new Deed("return", () => {
      const { location } = flame;
      const pools = tilesWithin(location, this.range).filter(isMolten);
      const free = pools.filter(({ actor }) => !actor);
      const pool = leastBy(free, (tile) => squaredDistance(tile, location));
      if (pool) flame.moveTo(pool);
      else if (pools.length === 0) flame.struck(location.ground.kind, world);
    });
  }

  protected aim(flame: Enemy, { mario: { location } }: MarioWorld): Tile[] {
    return stepsBetween(flame.location, location) <= this.range ? [location] : [];
  }

  protected carryOut(flame: Enemy, tiles: readonly Tile[], world: MarioWorld): void {
    for (const tile of tiles) {
      world.report({ type: "lunged", actor: refer(flame), x: tile.x, y: tile.y }, tile);
      scorch(tile, flame.kind, world);
      if (flame.isOnMap && tile.canActorEnter(flame)) flame.moveTo(tile);
    }
  }

  private swim(flame: Enemy, { mario }: MarioWorld): IntendedAction | undefined {
    const { location } = flame;
    if (location.map !== mario.location.map) return undefined;
    const ways = location.neighbours.filter((tile) => isMolten(tile) && !tile.actor);
    const to = leastBy([location, ...ways], (tile) => squaredDistance(tile, mario.location));
    return to && to !== location ? new Deed("chase", () => flame.moveTo(to)) : undefined;
  }
}
