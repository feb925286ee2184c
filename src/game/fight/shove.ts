import type { Direction } from "../../engine/geometry";
import type { GameActor } from "../kingdom";
import { perksOf } from "../perks/perk";
import { isShovable, isStrikable } from "../roles/actor-roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";
import { slide } from "./slide";

export const isShell = (actor: GameActor): boolean => actor.hasCapability(Status.Shell);

/** What can be swallowed, frozen or crushed: whatever Mario can shove and hurt, but for a boss. */
export const isSmall = (actor: GameActor): boolean =>
  isShovable(actor) && isStrikable(actor) && !actor.hasCapability(Status.Boss);

function shatter(block: GameActor, direction: Direction, world: MarioWorld): void {
  slide(block, direction, true, world);
  if (block.isOnMap && isStrikable(block)) block.struck(world.mario.kind, world);
}

/** The target's own answer to a shove, with no perk. */
export function sendOff(target: GameActor, direction: Direction, world: MarioWorld): void {
  if (!target.isOnMap || !isShovable(target)) return;
  if (target.hasCapability(Status.Frozen)) shatter(target, direction, world);
  else target.shoved(direction, world);
}

/** Mario's shove, with all that his perks add. Nothing comes of one at what cannot be shoved. */
export function shoveAway(
  target: GameActor | undefined,
  direction: Direction,
  world: MarioWorld,
  isChosen = false,
): void {
  if (!target || !isShovable(target)) return;
  const perks = perksOf(world);
  const from = target.location;
  const defeatsBefore = world.standing.enemiesDefeated;
  for (const perk of perks) perk.beforeShove?.(target, direction, world);
  sendOff(target, direction, world);
  const end = target.isOnMap ? target.location : undefined;
  const shove = { target, direction, from, end, defeatsBefore, isChosen };
  for (const perk of perks) perk.afterShove?.(shove, world);
}
