import type { WorldPlan } from "../../game/content/plan";
import { InputError, refuse } from "../../support/input-error";
import { readWorld } from "../world-file";
import { findFaultyPart } from "./check-run";
import type { Stop } from "./itinerary";
import type { LevelMaker } from "./levels";
import type { Run } from "./run-file";

/**
 * Makes a level and reads it. The player never sees the generated text, so a fault in it is told
 * with a line of the run's file instead.
 */
export function readLevel(
  run: Run,
  maker: LevelMaker,
  stop: Stop,
  effects: readonly string[],
): WorldPlan {
  const source = maker.make(stop, effects);
  try {
    return readWorld(source);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message } = error.fault;
    const cause = findFaultyPart(run, message);
    const detail = cause ? `line ${cause.line ?? 1} of the run's file: ${cause.message}` : message;
    return refuse(`${stop.name} cannot be played; ${detail}`);
  }
}
