import { CollectCoinsAction } from "../actions/items/collect-coins-action";
import { PickUpItemAction } from "../actions/items/pick-up-item-action";
import { isMarker, isMoney, isSleeper, isWatcher } from "../roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";

// The parts of a turn where there are no dice.

/** Mario takes coins and keys by standing on them. */
export function gatherSpoils(world: MarioWorld): void {
  const here = world.mario.location;
  for (const item of here.items) {
    if (!item.hasCapability(Status.TakenInPassing) || !here.items.includes(item)) continue;
    (isMoney(item) ? new CollectCoinsAction(item) : new PickUpItemAction(item)).execute(world);
  }
}

/** Runs after every action. A blow that wins the level and takes the last heart loses it. */
export function referee(world: MarioWorld): void {
  const { mario, plan, skirmish, standing } = world;
  if (mario.hp === 0) mario.defeatedAction(skirmish.woundedBy ?? "").execute(world);
  else if (plan.goal.isMet?.(world)) {
    standing.outcome = "won";
    world.report({ type: "won", goal: plan.goal.name });
  }
}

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

/** Only the tiles that tick are visited, and the core has none. */
function devicesAct(world: MarioWorld): void {
  if (!world.maps.some((zone) => zone.hasLife)) return;
  world.tickTiles();
  world.skirmish.conveyed = undefined;
  if (!world.isOver) referee(world);
}

const CHANGES_OF_GROUND = ["broke", "shifted", "triggered"] as const;

/** A brick that was in a bullet's way may have gone since it marked. */
export function tidyUp(world: MarioWorld): void {
  const { mario } = world;
  mario.leapIn = Math.max(0, mario.leapIn - 1);
  if (!CHANGES_OF_GROUND.some((type) => world.news.has(type))) return;
  for (const actor of world.actors) if (isMarker(actor)) actor.markAgain?.(world);
}
