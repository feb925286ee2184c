import { DIRECTIONS } from "../../engine/geometry";
import { ShoveAction } from "../actions/fighting/shove-action";
import { ThrowAction, type Throw } from "../actions/fighting/throw-action";
import type { MenuAction } from "../actions/menu-action";
import { LeapAction } from "../actions/moving/leap-action";
import { RestartAction } from "../actions/restart-action";
import type { Move } from "../content/edition";
import { ruleTable, type Numbers, type RuleTable } from "../content/rules";
import { canStomp } from "../fight/stomp";
import type { Tile } from "../kingdom";
import { isShovable } from "../roles/actor-roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";
import { lane } from "../world/tiles";
import { withNeighbours } from "./moves";

export const shove: Move = withNeighbours((actor, direction) =>
  isShovable(actor) ? [new ShoveAction(actor, direction)] : [],
);

/** After a leap that stomps nothing, Mario goes so many turns without one. */
export const LEAP = ruleTable("leap", { rest: 2 });
const LEAP_LENGTH = 2;

/** Each way that he can leap exactly so many tiles. */
export function leaps(
  world: MarioWorld,
  length: number,
  rest: number,
  Leap = LeapAction,
): MenuAction[] {
  const { mario } = world;
  const found: MenuAction[] = [];
  const isResting = mario.leapIn > 0;
  if (isResting && !mario.hasCapability(Status.Pounces)) return found;
  for (const direction of DIRECTIONS) {
    const over: Tile[] = [];
    let to = mario.location.toward(direction);
    while (to && over.length < length - 1 && !to.ground.hasCapability(Status.Towering)) {
      over.push(to);
      to = to.toward(direction);
    }
    if (!to || over.length < length - 1) continue;
    const canLand = to.actor ? canStomp(to.actor, world) : !isResting && to.canActorEnter(mario);
    if (canLand) found.push(new Leap(direction, over, to, rest));
  }
  return found;
}

export const leap =
  (rest: number): Move =>
  (world) =>
    leaps(world, LEAP_LENGTH, rest);

export const throws =
  (table: RuleTable<Numbers<"reach">>, thrown: Throw): Move =>
  (world) => {
    const { reach } = world.content.rules.of(table);
    return DIRECTIONS.flatMap((direction) => {
      const path = thrown.path(lane(world.mario.location, direction, reach), world);
      return path.length > 0 ? new ThrowAction(thrown, direction, path) : [];
    });
  };

export const restart: Move = ({ resetManager }) =>
  resetManager.usesLeft > 0 ? [new RestartAction()] : [];
