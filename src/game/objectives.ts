import { stepsBetween, type Point } from "../engine/geometry";
import { Status } from "./status";
import type { GameActor, GameEntity } from "./types";
import type { MarioWorld } from "./world/mario-world";

export type GoalName =
  | "rescue"
  | "flag"
  | "clear"
  | "sweep"
  | "escort"
  | "survive"
  | "protect"
  | "catch"
  | "collect"
  | "outrun"
  | "destroy"
  | "boss";

/** The cause of a heart, or of a game, that was lost to a failed goal. */
export const FAILURE = "failed-goal";

/** How far a goal has come. Its turns are those in which the others act. */
export interface Progress {
  /** The enemies, blows or coins that are still needed. */
  readonly left?: number | undefined;
  /** The turns until a hold-out is won, the time for the coins is up, or the lava takes Mario's tile. */
  readonly turnsLeft?: number | undefined;
  /** The turns until the next wave lands. */
  readonly waveIn?: number | undefined;
  /** The steps from the thief to his pipe. */
  readonly steps?: number | undefined;
  /** The tiles in Mario's zone of whatever he must beat, take, guard or reach. */
  readonly targets: readonly Point[];
}

/** What wins a world. */
export interface Objective {
  readonly name: GoalName;
  /** What Mario must get to, if anything. */
  readonly destination?: Status;
  /** A goal without this method is met by a choice on the menu, as freeing Peach is. */
  isMet?(world: MarioWorld): boolean;
  /** Whether something is left to do before it is worth going to the flag. */
  isBarred?(world: MarioWorld): boolean;
  /** The goal counts the turns in which the others act. */
  readonly isTimed?: boolean;
  /** Enemies go for Toad, and can hurt him. */
  readonly protects?: boolean;
  /** Runs once the others have acted and the goal's clock has moved on. */
  afterOthers?(world: MarioWorld): void;
  /** Marks what the goal will do in the coming turn. It runs before every menu. */
  beforeMenu?(world: MarioWorld): void;
  progress?(world: MarioWorld): Progress;
}

/** An optional aim, which pays coins at a win. Either one defeat earns it, or it lasts until it is broken. */
export interface Bonus {
  readonly name: "chain" | "shell" | "pit" | "swift" | "unhurt" | "no-leap" | "no-throw";
  /** The number in its rule, if it has one. */
  need?(world: MarioWorld): number;
  isEarnedBy?(causeOfDefeat: string, world: MarioWorld): boolean;
  isBroken?(world: MarioWorld): boolean;
  afterOthers?(world: MarioWorld): void;
}

export interface BonusProgress {
  readonly kind: Bonus["name"];
  readonly state: "open" | "earned" | "lost";
  readonly coins: number;
  /** For `chain` and `swift`: the links or turns so far, and the number in the rule. */
  readonly have: number;
  readonly need: number | undefined;
}

/** What a player can see of a room's goal and bonus. */
export interface ObjectiveView extends Progress {
  readonly kind: GoalName;
  readonly bonus: BonusProgress | undefined;
}

/** The actors in Mario's zone, other than Mario, that have a capability. */
export function actorsWith(capability: Status, { actors, mario }: MarioWorld): GameActor[] {
  return [...actors].filter(
    (actor) =>
      actor !== mario &&
      actor.location.map === mario.location.map &&
      actor.hasCapability(capability),
  );
}

/** The rule and the progress of a goal that is met once no actor has a capability. */
export const allGone = (capability: Status): Required<Pick<Objective, "isMet" | "progress">> => ({
  isMet: (world) => !world.hasActor((actor) => actor.hasCapability(capability)),
  progress(world) {
    const actors = actorsWith(capability, world);
    return {
      left: actors.reduce((sum, { hp }) => sum + hp, 0),
      targets: actors.map(({ location }) => location),
    };
  },
});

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
