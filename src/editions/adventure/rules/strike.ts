import { harm } from "../../../game/combat/harm";
import { refTo, type GameEvent } from "../../../game/events";
import { DIRT } from "../../../game/grounds/dirt";
import { Status } from "../../../game/status";
import type { GameActor, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { perksOf, type Blast } from "./perk";
import { isBumpable, isFriend, isStrikable } from "./roles";
import { isShielded, shieldedLast } from "./shield";
import { takeTrait } from "./take-trait";

export const MAX_HEARTS_LOST_PER_TURN = 1;

/** Takes a heart from Mario, unless this turn has already cost him one or a perk blocks the blow. */
export function wound(cause: string, blow: GameEvent, world: AdventureWorld): void {
  const { mario, turnState } = world;
  if (world.wasWounded || turnState.hasBlockedHit) return;
  if (mario.hasCapability(Status.Invincible)) return;
  if (perksOf(world).some((perk) => perk.blocksDamage?.(blow, world))) return;
  turnState.woundedBy = cause;
  world.report(blow);
  // The game does not end here: `checkOutcome` ends it once the whole action is over.
  harm(mario, MAX_HEARTS_LOST_PER_TURN, undefined, world);
}

/** Hits whoever is on a tile. Marks, bullets, blasts and shells all hit in this way. */
export function strike({ actor }: Tile, cause: string, world: AdventureWorld): void {
  if (actor === world.mario) {
    const damage = MAX_HEARTS_LOST_PER_TURN;
    wound(cause, { type: "hurt", target: refTo(actor), cause, damage }, world);
  } else if (actor && isStrikable(actor) && !deflects(actor, world)) {
    if (!takeTrait(actor, "strike", world)) actor.onStrike(cause, world);
  }
}

/** Whether a shield keeps a blow off an enemy, which is then reported. */
function deflects(actor: GameActor, world: AdventureWorld): boolean {
  if (!isShielded(actor)) return false;
  world.report({ type: "deflected", actor: refTo(actor) }, actor.location);
  return true;
}

/** Hits whoever is on a tile with fire. That is a strike, unless the actor has its own answer to fire. */
export function burn(tile: Tile, cause: string, world: AdventureWorld): void {
  const { actor } = tile;
  if (!actor || !isStrikable(actor) || !actor.onBurn) strike(tile, cause, world);
  else if (!deflects(actor, world)) actor.onBurn(world);
}

/** Burns a tile's actor and its ground, as an enemy's fire does. */
export function scorch(tile: Tile, cause: string, world: AdventureWorld): void {
  burn(tile, cause, world);
  tile.ground.onBurn?.(tile, world);
}

/** Hits the ground of a tile: a brick breaks, and a block is set off. */
export function smash(tile: Tile, world: AdventureWorld): void {
  const { ground, x, y } = tile;
  if (isBumpable(ground)) ground.onBump(tile, world);
  if (!ground.hasCapability(Status.Breakable)) return;
  world.layGround(DIRT.id, tile);
  world.report({ type: "broke", ground: ground.kind, x, y }, tile);
}

export const blastArea = (centre: Tile): Tile[] => [centre, ...centre.neighbours];

/**
 * Strikes and smashes 3 by 3 tiles. One blast may set off another, so blasts wait in a queue, and a
 * chain of any length cannot overflow the stack. A friendly blast spares Mario and his friends.
 */
export function blast(
  centre: Tile,
  cause: string,
  world: AdventureWorld,
  { isFriendly } = { isFriendly: false },
): void {
  const { blasts, fallen } = world.turnState;
  if (blasts.push({ centre, cause, isFriendly }) > 1) return;
  const done: Blast[] = [];
  for (const next of blasts) {
    const fallenBefore = fallen.length;
    for (const tile of shieldedLast(blastArea(next.centre))) {
      const { actor } = tile;
      const isSpared =
        actor && (actor.hasCapability(Status.BlastProof) || (next.isFriendly && isFriend(actor)));
      if (!isSpared) strike(tile, next.cause, world);
      smash(tile, world);
    }
    done.push({ centre: next.centre, fallenBefore, fallen: fallen.slice(fallenBefore) });
  }
  blasts.length = 0;
  for (const perk of perksOf(world)) for (const each of done) perk.afterBlast?.(each, world);
}
