import type { Direction } from "../../engine/geometry";
import { DefeatAction } from "../actions/fighting/defeat-action";
import { refer } from "../events";
import type { GameActor, Tile } from "../kingdom";
import { isFaller, type Strikable } from "../roles/actor-roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";
import { isFree } from "../world/tiles";
import { smash, strike } from "./strike";

export const wouldFall = (actor: GameActor, { ground }: Tile): boolean =>
  ground.hasCapability(Status.Bottomless) && !actor.hasCapability(Status.Flying);

/** Moves an actor one tile against its will, unless something is in the way. */
export function push(actor: GameActor & Strikable, direction: Direction, world: MarioWorld): void {
  const next = actor.location.toward(direction);
  const moved = isFree(next);
  world.report({ type: "shoved", actor: refer(actor), direction, moved });
  if (!moved) return;
  actor.stepTo(next, world);
  if (actor.isOnMap) dropIfUnheld(actor, world);
}

/** Sends an actor on until something stops it. One that ploughs strikes whatever it meets first. */
export function slide(
  actor: GameActor,
  direction: Direction,
  ploughs: boolean,
  world: MarioWorld,
): void {
  let here = actor.location;
  world.report({ type: "shoved", actor: refer(actor), direction, moved: true });
  for (let next = here.toward(direction); next; next = here.toward(direction)) {
    if (ploughs) strike(next, actor.kind, world);
    // What it struck may have been a bomb.
    if (!actor.isOnMap) break;
    if (!isFree(next)) {
      if (ploughs) smash(next, world);
      break;
    }
    actor.moveTo((here = next));
    if (wouldFall(actor, here)) break;
  }
  world.report({ type: "slid", actor: refer(actor), direction, x: here.x, y: here.y });
  if (actor.isOnMap) dropIfUnheld(actor, world);
}

export function dropIfUnheld(actor: GameActor, world: MarioWorld): void {
  const { location } = actor;
  if (!wouldFall(actor, location)) return;
  if (isFaller(actor)) actor.fell(location.ground.kind, world);
  else new DefeatAction(actor, location.ground.kind).execute(world);
}
