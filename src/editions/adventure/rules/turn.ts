import { CollectCoinsAction } from "../../../game/actions/collect-coins-action";
import { PickUpItemAction } from "../../../game/actions/pick-up-item-action";
import { isMarker, isMoney } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { AdventureWorld } from "../adventure-world";
import { advanceBonus, checkBonus } from "../goals/bonuses";
import { endInFailure, endInSuccess } from "../goals/ending";
import { perksOf } from "./perk";
import { isFollower, isSleeper, isWatcher } from "./roles";

// These are the phases of a turn. AdventureWorld lists them in order.

export function runPerksAfterChoice(world: AdventureWorld): void {
  for (const actor of world.actors) if (isFollower(actor)) actor.followMove(world);
  for (const perk of perksOf(world)) perk.afterChoice?.(world);
  world.turnState.isMariosMove = false;
}

/** Mario takes coins and keys by standing on them. */
export function collectUnderfoot(world: AdventureWorld): void {
  const here = world.mario.location;
  for (const item of here.items) {
    if (!item.hasCapability(Status.AutoPickUp) || !here.items.includes(item)) continue;
    (isMoney(item) ? new CollectCoinsAction(item) : new PickUpItemAction(item)).execute(world);
  }
}

/** Ends the game if it is lost or won. A blow that both wins and takes the last heart loses, and one that both meets and fails the goal fails it. */
export function checkOutcome(world: AdventureWorld): void {
  const { mario, plan, turnState, result } = world;
  if (mario.hp === 0) mario.defeatedAction(turnState.woundedBy ?? "").execute(world);
  else if (result.hasFailedGoal) endInFailure(world);
  else {
    checkBonus(world);
    if (plan.goal.isMet?.(world)) endInSuccess(world);
  }
}

/** The actors and then the devices act, which ends Mario's chain. Nobody acts if he has stopped the world. */
export function playOthers(world: AdventureWorld): void {
  for (const actor of world.actors) if (isWatcher(actor)) actor.watch(world);
  if (world.turnState.isStopped) return;
  // An enemy that Mario has come near stays awake for good.
  for (const actor of world.actors) {
    if (isSleeper(actor) && !actor.isAsleep(world)) actor.onFight?.();
  }
  world.playActors();
  playDevices(world);
  if (!world.isOver) advanceRoom(world);
  world.turnState.endChain();
}

function playDevices(world: AdventureWorld): void {
  if (!world.maps.some((zone) => zone.hasLiveTiles)) return;
  world.tickTiles();
  world.turnState.conveyed = undefined;
  if (!world.isOver) checkOutcome(world);
}

/** The counts of the goal and the bonus move only when the others have acted. */
function advanceRoom(world: AdventureWorld): void {
  const { goal } = world.plan;
  if (goal.isTimed) {
    world.room.clock++;
    goal.afterOthers?.(world);
    checkOutcome(world);
  }
  if (!world.isOver) advanceBonus(world);
}

export function runPerksAfterOthers(world: AdventureWorld): void {
  for (const perk of perksOf(world)) {
    if (!perk.afterOthers || world.isOver) continue;
    perk.afterOthers(world);
    checkOutcome(world);
  }
}

const GROUND_CHANGES = ["broke", "shifted", "triggered"] as const;

/** Counts down Mario's rest from a leap, lets the goal mark its tiles, and lets a bullet mark anew if a brick in its way has gone. */
export function endTurn(world: AdventureWorld): void {
  const { mario } = world;
  mario.leapIn = Math.max(0, mario.leapIn - 1);
  world.plan.goal.beforeMenu?.(world);
  if (!GROUND_CHANGES.some((type) => world.events.has(type))) return;
  for (const actor of world.actors) if (isMarker(actor)) actor.markAgain?.(world);
}
