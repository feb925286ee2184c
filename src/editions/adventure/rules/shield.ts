import { Status } from "../../../game/status";
import type { GameActor, Tile } from "../../../game/types";

/** Two shield bearers could otherwise make each other safe for good, and a boss has its own rules. */
const NEVER_SHIELDED = [Status.ShieldsNeighbours, Status.Boss, Status.Armoured, Status.Bullet];

export const canBeShielded = (actor: GameActor): boolean =>
  actor.hasCapability(Status.Hostile) && !NEVER_SHIELDED.some((sort) => actor.hasCapability(sort));

const holdsShield = ({ actor }: Tile): boolean =>
  actor !== undefined &&
  actor.hasCapability(Status.ShieldsNeighbours) &&
  !actor.hasCapability(Status.Frozen);

/** Whether a neighbour protects an enemy from stomps and strikes. A shove or a pit still works. */
export const isShielded = (actor: GameActor): boolean =>
  actor.isOnMap && actor.location.neighbours.some(holdsShield) && canBeShielded(actor);

/** Orders the tiles of one blow so that, if it fells a shield's bearer, it gets those beside him too. */
export function shieldedLast(tiles: readonly Tile[]): readonly Tile[] {
  const safe = tiles.filter(({ actor }) => actor && isShielded(actor));
  return safe.length === 0 ? tiles : [...tiles.filter((tile) => !safe.includes(tile)), ...safe];
}
