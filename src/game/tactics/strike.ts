import type { Direction } from "../../engine/geometry";
import { refer, type GameEvent } from "../events";
import { harm } from "../fight/harm";
import { isSolid } from "../fight/reach";
import { Dirt } from "../grounds/dirt";
import type { Tile } from "../kingdom";
import { perksOf } from "../perks/perk";
import { isBumpable, isStrikable } from "../roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";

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

export const blastArea = (centre: Tile): Tile[] => [centre, ...centre.neighbours];

/** One blast may set off the next. They wait in a queue, so that a chain of any length costs no stack. */
export function blast(centre: Tile, cause: string, world: MarioWorld): void {
  const { blasts } = world.skirmish;
  if (blasts.push({ centre, cause }) > 1) return;
  for (const next of blasts) {
    for (const tile of blastArea(next.centre)) {
      if (!tile.actor?.hasCapability(Status.BlastProof)) strike(tile, next.cause, world);
      smash(tile, world);
    }
  }
  blasts.length = 0;
}

/** The tiles from one outward, up to so many, and up to a wall, a brick or the map's edge. */
export function lane(from: Tile, direction: Direction, length: number): Tile[] {
  const tiles: Tile[] = [];
  for (
    let tile = from.toward(direction);
    tile && tiles.length < length;
    tile = tile.toward(direction)
  ) {
    if (isSolid(tile)) break;
    tiles.push(tile);
  }
  return tiles;
}
