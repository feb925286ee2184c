import { stepsBetween } from "../engine/geometry";
import { Status } from "./status";
import type { GameActor, GameEntity } from "./types";
import type { MarioWorld } from "./world/mario-world";

/** What wins a world. */
export interface Objective {
  readonly name: "rescue" | "flag" | "clear" | "sweep" | "escort";
  /** What Mario must get to, if anything. */
  readonly destination?: Status;
  /** A goal without this method is met by a choice on the menu, as freeing Peach is. */
  isMet?(world: MarioWorld): boolean;
  /** Whether something is left to do before it is worth going to the flag. */
  isBarred?(world: MarioWorld): boolean;
}

export const RESCUE: Objective = { name: "rescue", destination: Status.Captive };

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

/** How near Peach must be when Mario reaches the flag. */
export const ESCORT_RANGE = 2;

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

export const mustBeDefeated = (actor: Pick<GameActor, "hasCapability">): boolean =>
  actor.hasCapability(Status.Hostile) && !actor.hasCapability(Status.MayRemain);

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
