import type { WorldPlan } from "../../game/content/plan";
import type { GameActor } from "../../game/types";
import type { MarioWorld } from "../../game/world/mario-world";
import { ArchiveReader, invalid, loadThing } from "./archive-reader";
import type { Snapshot, Thing } from "./schema";

/** Builds a snapshot's world. The empty zones are made first, since saved fields may refer to tiles. */
export function loadSnapshot(snapshot: Snapshot, plan: WorldPlan, seed: string): MarioWorld {
  const world = plan.content.edition.createWorld(plan, seed);
  world.persist(new ArchiveReader(snapshot.world, world));

  if (snapshot.zones.length !== world.maps.length) invalid("zones");
  for (const zone of world.maps) {
    const saved = snapshot.zones[zone.index] ?? invalid("zones");
    zone.persist(new ArchiveReader(saved, world));
    for (const { x, y, ground, items = [] } of saved.tiles) {
      const tile = zone.find(x, y) ?? invalid("tiles");
      if (ground) tile.setGround(loadThing(ground, plan.content.grounds, world));
      for (const item of items) tile.addItem(loadThing(item, plan.content.items, world));
    }
  }

  const ids = new Set(snapshot.actors.map((saved) => loadActor(saved, world).id));
  if (ids.size < snapshot.actors.length || [...ids].some((id) => !world.hasIssued(id)))
    invalid("id");
  if (!world.mario.isOnMap) invalid("actors");
  const { outcome, hasFailedGoal } = world.result;
  const isLost = outcome === "lost";
  if (world.mario.hp === 0 ? !isLost : isLost && !hasFailedGoal) invalid("outcome");
  return world;
}

function loadActor(saved: Thing, world: MarioWorld): GameActor {
  const archive = new ArchiveReader(saved, world);
  const isMario = saved.kind === world.mario.kind;
  if (isMario) world.mario.persist(archive);
  const actor = isMario ? world.mario : loadThing(saved, world.content.actors, world);
  if (actor.defeatedAction && actor.maxHp === 0) invalid("maxHp");
  if (actor.hp > actor.maxHp) invalid("hp");
  const tile = archive.place("at");
  if (!tile || tile.actor || actor.isOnMap) invalid("at");
  world.placeActor(actor, tile);
  return actor;
}
