import type { WorldPlan } from "../../game/content/plan";
import { findFaultyPart } from "./check-run";
import type { Stop } from "./itinerary";
import { readLevelSource } from "../levels/level-source";
import type { LevelMaker } from "./levels";
import type { Run } from "./run-file";

/** Makes a level and reads it. A fault in it is told with a line of the run's file. */
export function readLevel(
  run: Run,
  maker: LevelMaker,
  stop: Stop,
  effects: readonly string[],
): WorldPlan {
  return readLevelSource(stop.name, maker.make(stop, effects), (fault) => {
    const cause = findFaultyPart(run, fault);
    return cause ? `line ${cause.line ?? 1} of the run's file: ${cause.message}` : fault;
  });
}
