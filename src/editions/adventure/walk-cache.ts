import type { Point, Size } from "../../engine/geometry";
import { WalkField } from "../../engine/walk-field";
import { Status } from "../../game/status";
import type { GameActor } from "../../game/types";
import type { Zone } from "../../game/world/zone";

/** The cache is emptied once it holds this many tiles. */
const MAX_TILES = 2 ** 21;

export type Gait = `${"friend" | "enemy"}-${"flying" | "walking"}`;

/**
 * Actors of one gait can enter the same grounds. The gait must hold all that any ground asks of an
 * actor, or whoever filled the cache first would decide how the others walk. A test checks this.
 */
export function gaitOf(actor: GameActor): Gait {
  const flies = actor.hasCapability(Status.Flying);
  if (actor.hasCapability(Status.Hostile)) return flies ? "enemy-flying" : "enemy-walking";
  return flies ? "friend-flying" : "friend-walking";
}

/**
 * Remembers the shortest walks in one zone. Walks ignore actors and depend only on the ground, so a
 * game shares this cache with all its copies: a search asks for the same few walks again and again.
 */
export class WalkCache {
  private readonly grids = new Map<string, WalkGrid>();
  private tileCount = 0;

  /** The grid for the zone's present grounds and for this actor's gait. */
  gridFor(zone: Zone, actor: GameActor): WalkGrid {
    const changes = zone.alteredLocations().filter((tile) => tile.hasOwnGround);
    const key =
      gaitOf(actor) + changes.map(({ x, y, ground }) => `${x},${y} ${ground.kind}`).join();
    if (this.tileCount > MAX_TILES) {
      this.grids.clear();
      this.tileCount = 0;
    }
    const grid =
      this.grids.get(key) ??
      new WalkGrid(zone, actor, () => (this.tileCount += zone.width * zone.height));
    this.grids.set(key, grid);
    return grid;
  }
}

/** The tiles that are open to one gait, with the walks across them to each target asked for so far. */
export class WalkGrid {
  private readonly size: Size;
  private readonly open: Uint8Array;
  private readonly fields = new Map<number, WalkField>();

  constructor(
    zone: Zone,
    actor: GameActor,
    private readonly onGrowth: () => void,
  ) {
    this.size = { width: zone.width, height: zone.height };
    this.open = new Uint8Array(zone.width * zone.height).map((_, index) =>
      Number(zone.groundAt(index)?.canActorEnter(actor)),
    );
    onGrowth();
  }

  toward(target: Point): WalkField {
    const { size, open, fields } = this;
    const index = target.y * size.width + target.x;
    let field = fields.get(index);
    if (!field) {
      if (fields.size * open.length > MAX_TILES) fields.clear();
      fields.set(index, (field = new WalkField(size, target, (tile) => open[tile] === 1)));
      this.onGrowth();
    }
    return field;
  }
}
