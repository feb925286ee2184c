import { lift } from "../effects";
import { refer } from "../events";
import type { GameAction, GameActor, Tile } from "../kingdom";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";

/** How much of some damage an actor would take. */
export function damageTo(target: GameActor, damage: number): number {
  return target.defeatedAction && !target.hasCapability(Status.Invincible) ? damage : 0;
}

/** Deals damage that has been reported. What a defeat means is handed in by the target. */
export function harm(
  target: GameActor,
  damage: number,
  defeatedAction: GameAction | undefined,
  world: MarioWorld,
): void {
  if (damage === 0) return;
  target.hurt(damage);
  for (const { effect } of target.spells) if (effect.endsWhenHurt) lift(target, effect, world);
  if (target.hp === 0) defeatedAction?.execute(world);
}

/** A hazard's damage to whoever is on its tile. */
export function harmOccupant(tile: Tile, amount: number, cause: string, world: MarioWorld): void {
  const target = tile.actor;
  const damage = target ? damageTo(target, amount) : 0;
  if (!target || damage === 0) return;
  world.report({ type: "hurt", target: refer(target), cause, damage }, tile);
  harm(target, damage, target.defeatedAction?.(cause), world);
}
