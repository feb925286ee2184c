import type { Point } from "../engine/geometry";
import { Status } from "./status";
import type { GameActor } from "./types";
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

export const RESCUE: Objective = { name: "rescue", destination: Status.Captive };

/** How near Peach must be when Mario reaches the flag. */
export const ESCORT_RANGE = 2;

export const mustBeDefeated = (actor: Pick<GameActor, "hasCapability">): boolean =>
  actor.hasCapability(Status.Hostile) && !actor.hasCapability(Status.MayRemain);
