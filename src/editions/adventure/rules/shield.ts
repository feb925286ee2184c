import { STEPS } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import type { GameActor, Tile } from "../../../game/types";

/** Two shield bearers could otherwise make each other safe for good, and a boss has its own rules. */
const NEVER_SHIELDED = [Status.ShieldsNeighbours, Status.Boss, Status.Armoured, Status.Bullet];

export const canBeShielded = (actor: GameActor): boolean =>
  actor.hasCapability(Status.Hostile) && !NEVER_SHIELDED.some((sort) => actor.hasCapability(sort));

const holdsShield = (actor: GameActor | undefined): boolean =>
  actor !== undefined &&
  actor.hasCapability(Status.ShieldsNeighbours) &&
  !actor.hasCapability(Status.Frozen);

/** Whether a neighbour protects an enemy from stomps and strikes. A shove or a pit still works. */
export function isShielded(actor: GameActor): boolean {
  if (!actor.isOnMap) return false;
  const { map, x, y } = actor.location;
  const isCovered = STEPS.some((step) => holdsShield(map.actorAt(x + step.x, y + step.y)));
  return isCovered && canBeShielded(actor);
}

/** Orders the tiles of one blow so that, if it fells a shield's bearer, it gets those beside him too. */
export function shieldedLast(tiles: readonly Tile[]): readonly Tile[] {
  const safe = tiles.filter(({ actor }) => actor && isShielded(actor));
  return safe.length === 0 ? tiles : [...tiles.filter((tile) => !safe.includes(tile)), ...safe];
}
