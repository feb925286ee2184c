import { removeEffect } from "../effects";
import { Status } from "../status";
import type { GameAction, GameActor } from "../types";
import type { MarioWorld } from "../world/mario-world";

/** How much of some damage an actor would really take. */
export function damageTo(target: GameActor, damage: number): number {
  return target.defeatedAction && !target.hasCapability(Status.Invincible) ? damage : 0;
}

/** Deals damage that the caller has already reported. If it is fatal, `defeatedAction` follows. */
export function harm(
  target: GameActor,
  damage: number,
  defeatedAction: GameAction | undefined,
  world: MarioWorld,
): void {
  if (damage === 0) return;
  target.hurt(damage);
  for (const { effect } of target.effects) {
    if (effect.endsWhenHurt?.(world)) removeEffect(target, effect, world);
  }
  if (target.hp === 0) defeatedAction?.execute(world);
}
