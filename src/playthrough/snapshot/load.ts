import { ACTOR_KINDS, GROUND_KINDS, ITEM_KINDS, MARIO } from "../../game/kinds";
import { MarioWorld } from "../../game/mario-world";
import type { WorldPlan } from "../../game/plan";
import { ArchiveReader, invalid, loadThing } from "./archive-reader";
import type { Snapshot, Thing } from "./schema";

/** The empty zones come first, so that whatever refers to a tile finds it there. */
export function loadSnapshot(snapshot: Snapshot, plan: WorldPlan, seed: string): MarioWorld {
  const world = new MarioWorld(plan, seed);
  world.persist(new ArchiveReader(snapshot.world, world));

  if (snapshot.zones.length !== world.maps.length) invalid("zones");
  for (const zone of world.maps) {
    const saved = snapshot.zones[zone.index] ?? invalid("zones");
    zone.persist(new ArchiveReader(saved, world));
    for (const { x, y, ground, items = [] } of saved.tiles) {
      const tile = zone.find(x, y) ?? invalid("tiles");
      if (ground) tile.setGround(loadThing(ground, GROUND_KINDS, world));
      for (const item of items) tile.addItem(loadThing(item, ITEM_KINDS, world));
    }
  }

  for (const saved of snapshot.actors) loadActor(saved, world);
  if (!world.mario.isOnMap) invalid("actors");
  if ((world.mario.hp === 0) !== (world.outcome === "lost")) invalid("outcome");
  return world;
}

function loadActor(saved: Thing, world: MarioWorld): void {
  const archive = new ArchiveReader(saved, world);
  const isMario = saved.kind === MARIO.name;
  if (isMario) world.mario.persist(archive);
  const actor = isMario ? world.mario : loadThing(saved, ACTOR_KINDS, world);
  const tile = archive.place("at");
  if (!tile || tile.actor || actor.isOnMap) invalid("at");
  actor.moveTo(tile);
  world.actors.add(actor);
}
