import { harm } from "../../../game/combat/harm";
import { FAILURE } from "../../../game/objectives";
import { isMoney } from "../../../game/roles";
import type { AdventureWorld } from "../adventure-world";
import { payBonus } from "./bonuses";
import { isRoom, ROOM } from "./room";

export function endInSuccess(world: AdventureWorld): void {
  const { goal, level } = world.plan;
  // A run drops the `won` of a level that leads on, and a room's end would then go untold.
  if (level?.leadsOn && isRoom(world)) world.report({ type: "goal-met", goal: goal.name });
  if (world.content.rules.of(ROOM).gather > 0) gatherCoins(world);
  payBonus(world);
  world.result.outcome = "won";
  world.report({ type: "won", goal: goal.name });
}

/**
 * A failed goal costs a heart that nothing blocks, unless this turn has already cost one. Mario then
 * goes on to the next level. If there is none, the game is lost.
 */
export function endInFailure(world: AdventureWorld): void {
  const { mario, plan, turnState, result } = world;
  world.report({ type: "goal-failed", goal: plan.goal.name });
  if (!world.wasWounded) {
    turnState.woundedBy = FAILURE;
    harm(mario, 1, undefined, world);
  }
  if (mario.hp > 0 && plan.level?.leadsOn) result.outcome = "won";
  else mario.defeatedAction(FAILURE).execute(world);
}

function gatherCoins(world: AdventureWorld): void {
  const { mario, wallet } = world;
  let amount = 0;
  for (const tile of world.zoneOf(mario.location).alteredLocations()) {
    for (const item of tile.items) {
      if (!isMoney(item)) continue;
      amount += item.value;
      tile.removeItem(item);
    }
  }
  if (amount > 0)
    world.report({ type: "collected", amount, balance: wallet.deposit(mario, amount) });
}
