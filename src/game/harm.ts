import { refer } from "./events";
import type { GameActor, Tile } from "./kingdom";
import type { MarioWorld } from "./mario-world";
import { Status } from "./status";

/** How much of some damage an actor would take. */
export function damageTo(target: GameActor, damage: number): number {
  return target.defeatedAction && !target.hasCapability(Status.Invincible) ? damage : 0;
}

/** Deals damage that has been reported. Every defeat goes through the target's own action. */
export function harm(target: GameActor, damage: number, cause: string, world: MarioWorld): void {
  if (damage === 0) return;
  target.hurt(damage);
  target.onHurt?.(world);
  if (target.hp === 0) target.defeatedAction?.(cause).execute(world);
}

/** A hazard's damage to whoever is on its tile. */
export function harmOccupant(tile: Tile, amount: number, cause: string, world: MarioWorld): void {
  const target = tile.actor;
  const damage = target ? damageTo(target, amount) : 0;
  if (!target || damage === 0) return;
  world.report({ type: "hurt", target: refer(target), cause, damage }, tile);
  harm(target, damage, cause, world);
}
