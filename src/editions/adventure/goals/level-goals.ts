import { stepsBetween } from "../../../engine/geometry";
import { ESCORT_RANGE, mustBeDefeated, type Objective } from "../../../game/objectives";
import { Status } from "../../../game/status";
import type { GameActor, GameEntity } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";

// These goals suit a level of any size. They count no turns and cannot fail.

export const FLAG: Objective = {
  name: "flag",
  destination: Status.Finish,
  isMet: isAtOpenFlag,
  isBarred: hasKeyLeft,
};

export const CLEAR: Objective = { name: "clear", isMet: isClear };

/** Mario must clear the room, and then go to the flag. */
export const SWEEP: Objective = {
  name: "sweep",
  destination: Status.Finish,
  isMet: (world) => isAtOpenFlag(world) && isClear(world),
  isBarred: (world) => hasKeyLeft(world) || !isClear(world),
};

export const ESCORT: Objective = {
  name: "escort",
  destination: Status.Finish,
  isBarred: hasKeyLeft,
  isMet(world) {
    const here = world.mario.location;
    const isLeftBehind = (actor: GameActor): boolean =>
      actor.hasCapability(Status.Captive) &&
      (actor.location.map !== here.map || stepsBetween(actor.location, here) > ESCORT_RANGE);
    return isAtOpenFlag(world) && !world.hasActor(isLeftBehind);
  },
};

function isAtOpenFlag(world: MarioWorld): boolean {
  return world.mario.location.ground.hasCapability(Status.Finish) && !hasKeyLeft(world);
}

function isClear(world: MarioWorld): boolean {
  return !world.hasActor(mustBeDefeated);
}

/** Whether a key is still in Mario's zone, on the ground or with an enemy. */
function hasKeyLeft(world: MarioWorld): boolean {
  const { mario } = world;
  const { map } = mario.location;
  const isKey = (entity: GameEntity): boolean => entity.hasCapability(Status.UnlocksHandcuffs);
  return (
    map.hasItem(isKey) ||
    world.hasActor((actor) => actor !== mario && actor.location.map === map && isKey(actor))
  );
}
