import type { Direction } from "../../../engine/geometry";
import { refTo } from "../../../game/events";
import { isMarker } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { GameActor, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { TacticalDefeatAction } from "./defeat";
import { perksOf } from "./perk";
import { isFallSurvivor } from "./roles";
import { smash, strike } from "./strike";
import { isFree } from "./tiles";
import { collectUnderfoot } from "./turn";

// An actor can be moved against its will in three ways: it is pushed, it slides, or it is carried.

export const wouldFall = (actor: GameActor, { ground }: Tile): boolean =>
  ground.hasCapability(Status.Bottomless) && !actor.hasCapability(Status.Flying);

/** Whether ice, springs and the other devices underfoot have a hold on an actor. */
export const isOnFoot = (actor: GameActor): boolean =>
  !actor.hasCapability(Status.Flying) && !actor.hasCapability(Status.Armoured);

export function fallIfOverPit(actor: GameActor, world: AdventureWorld): void {
  const { location } = actor;
  if (!wouldFall(actor, location)) return;
  if (isFallSurvivor(actor)) actor.onFall(location.ground.kind, world);
  else new TacticalDefeatAction(actor, location.ground.kind).execute(world);
}

/** Moves an actor one tile, unless something is in the way. */
export function push(actor: GameActor, direction: Direction, world: AdventureWorld): void {
  const next = actor.location.toward(direction);
  const moved = isFree(next);
  world.report({ type: "shoved", actor: refTo(actor), direction, moved });
  if (!moved) return;
  actor.stepTo(next, world);
  if (actor.isOnMap) fallIfOverPit(actor, world);
}

/** Sends an actor on until something stops it. One that `strikes` hits each tile before it enters. */
export function slide(
  actor: GameActor,
  direction: Direction,
  world: AdventureWorld,
  { strikes }: { readonly strikes: boolean },
): void {
  world.report({ type: "shoved", actor: refTo(actor), direction, moved: true });
  slideOn(actor, direction, world, strikes);
}

/** The slide itself, for an actor whose shove has been reported. */
export function slideOn(
  actor: GameActor,
  direction: Direction,
  world: AdventureWorld,
  strikes = false,
): void {
  let here = actor.location;
  const path = [here];
  for (let next = here.toward(direction); next; next = here.toward(direction)) {
    if (strikes) strike(next, actor.kind, world);
    // The strike may have set off a bomb, whose blast destroyed or moved the slider.
    if (!actor.isOnMap || actor.location !== here) break;
    if (!isFree(next)) {
      if (strikes) smash(next, world);
      break;
    }
    actor.moveTo((here = next));
    path.push(here);
    if (wouldFall(actor, here)) break;
  }
  world.report({ type: "slid", actor: refTo(actor), direction, x: here.x, y: here.y });
  if (actor.isOnMap) fallIfOverPit(actor, world);
  for (const perk of perksOf(world)) perk.afterSlide?.({ slider: actor, direction, path }, world);
}

/**
 * Moves anyone, even Mario, to a free tile. An enemy loses its marks, and falls if the tile is a
 * pit. Mario or Peach stays on the pit's edge instead, and he loses a heart.
 */
export function carry(
  actor: GameActor,
  to: Tile | undefined,
  cause: string,
  world: AdventureWorld,
): void {
  if (!isFree(to)) return;
  const isMario = actor === world.mario;
  world.report({ type: "carried", actor: refTo(actor), cause, x: to.x, y: to.y }, to);
  if ((isMario || actor.hasCapability(Status.Captive)) && wouldFall(actor, to)) {
    strike(actor.location, to.ground.kind, world);
    return;
  }
  actor.stepTo(to, world);
  if (isMario) collectUnderfoot(world);
  else if (actor.isOnMap) fallIfOverPit(actor, world);
  if (actor.isOnMap && isMarker(actor)) {
    if (actor.markAgain) actor.markAgain(world);
    else actor.mark?.([], world);
  }
}
