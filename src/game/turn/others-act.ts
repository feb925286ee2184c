import { isSleeper, isWatcher } from "../roles/actor-roles";
import type { MarioWorld } from "../world/mario-world";
import { referee } from "./referee";

/** Unless Mario has stopped the world. Their turn ends his chain. */
export function othersAct(world: MarioWorld): void {
  for (const actor of world.actors) if (isWatcher(actor)) actor.watch(world);
  if (world.skirmish.isStopped) return;
  for (const actor of world.actors)
    if (isSleeper(actor) && !actor.isAsleep(world)) actor.onFight?.();
  world.playActors(referee);
  devicesAct(world);
  world.skirmish.chain = 0;
}

/** Only the tiles that tick are visited, and most levels have none. */
function devicesAct(world: MarioWorld): void {
  if (!world.maps.some((zone) => zone.hasLife)) return;
  world.tickTiles();
  world.skirmish.conveyed = undefined;
  if (!world.isOver) referee(world);
}
