import { DIRECTIONS } from "../../engine/geometry";
import type { MenuAction } from "../actions/menu-action";
import { LeapAction } from "../actions/tactics/leap-action";
import { RestartAction } from "../actions/tactics/restart-action";
import { ShoveAction } from "../actions/tactics/shove-action";
import { ThrowAction } from "../actions/tactics/throw-action";
import type { Move } from "../content/edition";
import { withNeighbours } from "../menu";
import { isShovable } from "../roles";
import { Status } from "../status";
import { canStomp } from "./stomp";
import { lane } from "./strike";

export const shove: Move = withNeighbours((actor, direction) =>
  isShovable(actor) ? [new ShoveAction(actor, direction)] : [],
);

/** After a leap that stomps nothing, Mario goes so many turns without one. */
export const leap =
  (rest: number): Move =>
  (world) => {
    const { mario } = world;
    const leaps: MenuAction[] = [];
    const isResting = mario.leapIn > 0;
    if (isResting && !mario.hasCapability(Status.Pounces)) return leaps;
    for (const direction of DIRECTIONS) {
      const over = mario.location.toward(direction);
      const to = over?.toward(direction);
      if (!over || !to || over.ground.hasCapability(Status.Towering)) continue;
      const canLand = to.actor ? canStomp(to.actor, world) : !isResting && to.canActorEnter(mario);
      if (canLand) leaps.push(new LeapAction(direction, [over], to, rest));
    }
    return leaps;
  };

export const throwFire =
  (reach: number): Move =>
  ({ mario }) =>
    (mario.hasCapability(Status.Fiery) ? DIRECTIONS : [])
      .map((direction) => [direction, lane(mario.location, direction, reach)] as const)
      .flatMap(([direction, tiles]) => (tiles.length > 0 ? new ThrowAction(direction, tiles) : []));

export const restart: Move = ({ resetManager }) =>
  resetManager.usesLeft > 0 ? [new RestartAction()] : [];
