import { MARIO } from "./kinds";
import type { Tile } from "./kingdom";
import { MarioWorld } from "./mario-world";
import type { Contents, WorldPlan } from "./plan";
import { Status } from "./status";

/** A new world at its first menu. */
export function populate(plan: WorldPlan, seed: string): MarioWorld {
  const world = new MarioWorld(plan, seed);
  for (const zone of world.maps) {
    for (const { x, y, contents } of plan.zones[zone.index]?.placements ?? []) {
      place(contents, zone.at(x, y), world);
    }
  }
  for (const zone of world.maps) {
    for (const tile of zone.alteredLocations()) tile.ground.settle?.(tile, world);
  }
  world.mario.location.ground.onEnter?.(world.mario, world);
  return world;
}

function place({ ground, actor, items, tall }: Contents, tile: Tile, world: MarioWorld): void {
  const { rules } = world;
  if (ground) tile.setGround(ground.create(rules));
  for (const item of items) world.addItem(item.create(rules), tile);
  if (actor) world.addActor(actor === MARIO ? world.mario : actor.create(rules), tile);
  if (tall) world.mario.startWith(Status.Tall);
}
