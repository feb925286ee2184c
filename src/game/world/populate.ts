import type { Contents, WorldPlan } from "../content/plan";
import type { Tile } from "../kingdom";
import { isHeaded } from "../roles/actor-roles";
import { isContainer } from "../roles/ground-roles";
import { MarioWorld } from "./mario-world";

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
  world.wallet.open(world.mario, world.mario.pocketMoney);
  plan.arrive?.(world);
  world.mario.location.ground.onEnter?.(world.mario, world);
  return world;
}

function place(
  { ground, actor, items, effect, facing, holds }: Contents,
  tile: Tile,
  world: MarioWorld,
): void {
  if (ground) tile.setGround(ground.create());
  if (isContainer(tile.ground)) tile.ground.holds = holds;
  for (const item of items) world.addItem(item.create(), tile);
  if (actor === world.content.hero) world.addActor(world.mario, tile);
  else if (actor) world.spawn(actor.name, tile);
  if (effect) tile.actor?.gainEffect(effect);
  if (facing && tile.actor && isHeaded(tile.actor)) tile.actor.head(facing, world);
}
