// This script prints the timings that are taken inside one process. It is run through runBundled.
import { advise } from "../src/bot/play";
import { RUNS } from "../src/cli/files/bundled";
import { readWorldSource } from "../src/cli/files/world-choice";
import { ADVENTURE } from "../src/playthrough/worlds";
import { warnedMenu } from "../src/playthrough/corners";
import { Playthrough } from "../src/playthrough/playthrough";
import { stopsOn } from "../src/worlds/runs/itinerary";
import { LevelMaker } from "../src/worlds/runs/levels";
import { readRun } from "../src/worlds/runs/read-run";
import { readWorld } from "../src/worlds/world-file";
import { timed } from "./figures";
import { levelOf, LEVELS, RUN_SEEDS } from "./levels";

export interface Timings {
  readonly hints: readonly number[];
  readonly corners: readonly number[];
  readonly levels: readonly number[];
}

/** Returns every state that the planner passes in the levels, with the time that its hint took. */
function playLevels(): { state: Playthrough; ms: number }[] {
  return LEVELS.flatMap((seed) => {
    const game = levelOf(seed);
    const steps = [];
    while (!game.isOver) {
      const state = game.fork();
      let id = "wait";
      steps.push({ state, ms: timed(() => (id = advise(game)?.entry.id ?? id)) });
      game.step(id);
    }
    return steps;
  });
}

/** Times what the warning of corners adds to a menu that is already worked out. */
function cornerTime(state: Playthrough): number {
  state.menu();
  return timed(() => warnedMenu(state).filter(({ corners }) => corners));
}

/** Times the way from the run's data to a playable level, for each level of each seed. */
function levelTimes(): number[] {
  const run = readRun(readWorldSource(RUNS.pathOf(ADVENTURE)).text);
  return RUN_SEEDS.flatMap((seed) => {
    const maker = new LevelMaker(run, seed, {});
    return stopsOn(maker.itinerary, 0).map((stop) =>
      timed(() => new Playthrough(readWorld(maker.make(stop)), seed)),
    );
  });
}

const steps = playLevels();
const timings: Timings = {
  hints: steps.map(({ ms }) => ms),
  corners: steps.map(({ state }) => cornerTime(state)),
  levels: levelTimes(),
};
console.log(JSON.stringify(timings));
