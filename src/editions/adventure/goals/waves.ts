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

/** Marks the tiles of a wave that is about to land, and of any enemies that still wait for room. */
export function announce(wave: readonly Arrival[], world: AdventureWorld): void {
  const { plan, room, maps } = world;
  if (wave.length === 0 && room.heldBack.length === 0) return;
  const heldBack: number[] = [];
  let count = 0;
  for (const [index, arrival] of arrivalsOf(plan).entries()) {
    if (!wave.includes(arrival) && !room.heldBack.includes(index)) continue;
    const tile = maps[arrival.zone]?.at(arrival.x, arrival.y);
    if (!tile || tile.items.some(({ kind }) => kind === incoming.id)) continue;
    if (isCrowded(tile, world)) heldBack.push(index);
    else {
      world.spawnItem(incoming.id, tile);
      count++;
    }
  }
  room.heldBack = heldBack;
  if (count > 0) world.report({ type: "wave-marked", count });
}

/** Strikes its tile, and brings the enemy that the world has for it. That enemy is not bred. */
class Incoming extends Item<MarioTypes> {
  override readonly showsOnTop = true;

  override tickOnGround(tile: Tile, world: AdventureWorld): void {
    tile.removeItem(this);
    strike(tile, this.kind, world);
    const arrivals = arrivalsOf(world.plan);
    const index = arrivals.findIndex((it) => it.zone === tile.map.index && samePoint(it, tile));
    const contents = arrivals[index]?.contents;
    const enemy = contents?.actor?.prototype;
    if (!enemy) return;
    // The room may have filled up since the tile was marked.
    if (isCrowded(tile, world)) {
      world.room.heldBack = [...world.room.heldBack, index];
      return;
    }
    const free = nearestTile(tile.map, tile, (other) => other.canActorEnter(enemy));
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
