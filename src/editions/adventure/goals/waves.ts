import { samePoint } from "../../../engine/geometry";
import { Item } from "../../../engine/item";
import { defineKind } from "../../../game/content/kind";
import type { Placement, WorldPlan } from "../../../game/content/plan";
import { ruleTable } from "../../../game/content/rules";
import { refTo } from "../../../game/events";
import { Status } from "../../../game/status";
import type { MarioTypes, Tile } from "../../../game/types";
import { place } from "../../../game/world/populate";
import { nearestTile } from "../../../game/world/tiles";
import type { AdventureWorld } from "../adventure-world";
import { isCrowded } from "../rules/breed";
import { strike } from "../rules/strike";

/** Wave N lands when the others have their turn for the (N times `every`)th time. */
export const WAVES = ruleTable("waves", { every: 4 });

/** An enemy that a world's legend holds back for a wave. */
export interface Arrival extends Placement {
  readonly zone: number;
  /** What the room's clock shows once the enemy has landed. */
  readonly due: number;
}

const KNOWN = new WeakMap<WorldPlan, readonly Arrival[]>();

/** Every arrival of a world, soonest first. */
export function arrivalsOf(plan: WorldPlan): readonly Arrival[] {
  const known = KNOWN.get(plan);
  if (known) return known;
  const every = Math.max(1, plan.content.rules.of(WAVES).every);
  const arrivals = plan.zones
    .flatMap(({ placements }, zone) =>
      placements.flatMap((tile) => {
        const { wave } = tile.contents;
        return wave ? { ...tile, zone, due: wave * every } : [];
      }),
    )
    .sort((a, b) => a.due - b.due);
  KNOWN.set(plan, arrivals);
  return arrivals;
}

/** Marks the tiles of a wave that is about to land. */
export function announce(wave: readonly Arrival[], world: AdventureWorld): void {
  const unmarked = wave
    .flatMap(({ zone, x, y }) => world.maps[zone]?.at(x, y) ?? [])
    .filter(({ items }) => !items.some(({ kind }) => kind === incoming.id));
  for (const tile of unmarked) world.spawnItem(incoming.id, tile);
  if (unmarked.length > 0) world.report({ type: "wave-marked", count: unmarked.length });
}

/** Strikes its tile, and brings the enemy that the world has for it. That enemy is not bred. */
class Incoming extends Item<MarioTypes> {
  override readonly showsOnTop = true;

  override tickOnGround(tile: Tile, world: AdventureWorld): void {
    // The enemy waits for room, and its tile stays marked until then.
    if (isCrowded(tile, world)) return;
    tile.removeItem(this);
    strike(tile, this.kind, world);
    const contents = arrivalsOf(world.plan).find(
      (arrival) => arrival.zone === tile.map.index && samePoint(arrival, tile),
    )?.contents;
    const enemy = contents?.actor?.prototype;
    const free = enemy && nearestTile(tile.map, tile, (other) => other.canActorEnter(enemy));
    if (!free) return;
    place({ ...contents, ground: undefined, items: [] }, free, world);
    free.actor?.onFight?.();
    if (free.actor) world.report({ type: "appeared", actor: refTo(free.actor) }, free);
  }
}

export const incoming = defineKind(Incoming, {
  id: "incoming",
  glyph: "<",
  name: "incoming enemy",
  shortName: "incoming",
  tone: "magic",
  verb: "lands on",
  capabilities: [Status.MarksTile, Status.SharesGlyph],
  about: "an enemy of a wave lands here next, and strikes whoever is in its way",
});
