import { RUNS } from "../src/cli/files/bundled";
import { ADVENTURE, readWorldSource } from "../src/cli/files/world-choice";
import { Playthrough } from "../src/playthrough/playthrough";
import { stopsOn } from "../src/worlds/runs/itinerary";
import { LevelMaker } from "../src/worlds/runs/levels";
import { readRun } from "../src/worlds/runs/read-run";
import { readWorld } from "../src/worlds/world-file";
import { atMost, median, round, timed, type Figure } from "./figures";
import { timeOf } from "./workshop";

const SEEDS = ["1001", "1002", "1003"];

/** From the run's data to a level that can be played, for each stop of each seed. */
function levelTimes(): number[] {
  const run = readRun(readWorldSource(RUNS.pathOf(ADVENTURE)).text);
  return SEEDS.flatMap((seed) => {
    const maker = new LevelMaker(run, seed, {});
    return stopsOn(maker.itinerary, 0).map((stop) =>
      timed(() => new Playthrough(readWorld(maker.make(stop)), seed)),
    );
  });
}

export function* onARun(): Generator<Figure> {
  const levels = levelTimes();
  yield atMost("Making a level, the slowest", Math.max(...levels), 50, " ms", {
    from: `median ${round(median(levels))} ms`,
  });
  const runs = SEEDS.map((seed) =>
    timeOf(["simulate", "--map", ADVENTURE, "--seeds", seed, "--jobs", "1"]),
  );
  yield atMost("The planner's whole run, median", median(runs) / 1000, 10, " s");
}
