import { refer, type GameEvent } from "../events";
import { Dirt } from "../grounds/dirt";
import type { Tile } from "../kingdom";
import { perksOf } from "../perks/perk";
import { isStrikable } from "../roles/actor-roles";
import { isBumpable } from "../roles/ground-roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";
import { harm } from "./harm";

export const HEARTS_A_TURN = 1;

/** Takes a heart, unless this turn has cost one. Whether that ends the game is the referee's to say. */
export function wound(cause: string, event: GameEvent, world: MarioWorld): void {
  const { mario, skirmish } = world;
  if (skirmish.woundedBy !== undefined || skirmish.isShielded) return;
  if (mario.hasCapability(Status.Invincible)) return;
  if (perksOf(world).some((perk) => perk.wards?.(event, world))) return;
  skirmish.woundedBy = cause;
  world.report(event);
  harm(mario, HEARTS_A_TURN, undefined, world);
}

/** What a strike, a bullet, a blast and a shell all do to whoever is on a tile. */
export function strike({ actor }: Tile, cause: string, world: MarioWorld): void {
  if (actor === world.mario) {
    wound(cause, { type: "hurt", target: refer(actor), cause, damage: HEARTS_A_TURN }, world);
  } else if (actor && isStrikable(actor)) actor.struck(cause, world);
}

/** Breaks a ground that can be broken, or sets off a block. */
export function smash(tile: Tile, world: MarioWorld): void {
  const { ground, x, y } = tile;
  if (isBumpable(ground)) ground.bumped(tile, world);
  if (!ground.hasCapability(Status.Breakable)) return;
  world.lay(Dirt.nature.kind, tile);
  world.report({ type: "broke", ground: ground.kind, x, y }, tile);
}
