import type { TileContents, WorldPlan } from "../content/plan";
import { hasHeading, isBreeder, isContainer } from "../roles";
import type { Tile } from "../types";
import type { MarioWorld } from "./mario-world";

/** Makes a world and puts on it all that its plan places, ready for the first menu. */
export function populate(plan: WorldPlan, seed: string): MarioWorld {
  const world = plan.content.edition.createWorld(plan, seed);
  for (const zone of world.maps) {
    for (const { x, y, contents } of plan.zones[zone.index]?.placements ?? []) {
      // The enemy of a wave comes later.
      place(contents.wave ? { ...contents, actor: undefined } : contents, zone.at(x, y), world);
    }
  }
  for (const zone of world.maps) {
    for (const tile of zone.alteredLocations()) tile.ground.onWorldStart?.(tile, world);
  }
  world.wallet.open(world.mario, world.mario.startingCoins);
  plan.onArrival?.(world);
  world.mario.location.ground.onEnter?.(world.mario, world);
  plan.goal.beforeMenu?.(world);
  return world;
}

export function place(
  { ground, actor, items, effects = [], facing, holds, breeds }: TileContents,
  tile: Tile,
  world: MarioWorld,
): void {
  if (ground) tile.setGround(ground.create());
  if (isContainer(tile.ground)) tile.ground.holds = holds;
  for (const item of items) world.addItem(item.create(), tile);
  if (actor === world.content.hero) world.addActor(world.mario, tile);
  else if (actor) world.spawn(actor.id, tile);
  if (breeds && tile.actor && isBreeder(tile.actor)) tile.actor.breeds = breeds;
  for (const effect of effects) tile.actor?.gainEffect(effect);
  if (facing && tile.actor && hasHeading(tile.actor)) tile.actor.setHeading(facing, world);
}
