// What is timed inside one process. It is bundled as the game is, because tsx's output runs slower.
import { advise } from "../src/bot/play";
import { worthTrying } from "../src/bot/search/solver";
import { RUNS } from "../src/cli/files/bundled";
import { ADVENTURE, readWorldSource } from "../src/cli/files/world-choice";
import { Playthrough } from "../src/playthrough/playthrough";
import { stopsOn } from "../src/worlds/runs/itinerary";
import { LevelMaker } from "../src/worlds/runs/levels";
import { readRun } from "../src/worlds/runs/read-run";
import { readWorld } from "../src/worlds/world-file";
import { timed } from "./figures";
import { ENEMIES, levelOf, LEVELS, RUN_SEEDS } from "./levels";

const COPIES = 2000;

export interface Timings {
  readonly copiesASecond: number;
  readonly hints: readonly number[];
  readonly levels: readonly number[];
}

/** Each place of the planner's way through each level, with what the hint there took. */
function playLevels(): { place: Playthrough; ms: number }[] {
  return LEVELS.flatMap((seed) => {
    const game = levelOf(seed);
    const steps = [];
    while (!game.isOver) {
      const place = game.fork();
      let id = "wait";
      steps.push({ place, ms: timed(() => (id = advise(game)?.entry.id ?? id)) });
      game.step(id);
    }
    return steps;
  });
}

/** Only places where all the enemies are still about, and some are awake. */
function copiesASecond(places: readonly Playthrough[]): number {
  const busy = places.filter((place) => {
    const { enemies } = place.view();
    return enemies.length >= ENEMIES && enemies.some(({ intent }) => intent !== "sleep");
  });
  const rounds = busy.map((place) => {
    const ids = worthTrying(place);
    return timed(() => {
      for (let copy = 0; copy < COPIES; copy++) place.fork().step(ids[copy % ids.length] ?? "wait");
    });
  });
  return (1000 * COPIES * rounds.length) / rounds.reduce((sum, ms) => sum + ms);
}

/** From the run's data to a level that can be played, for each stop of each seed. */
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
  copiesASecond: copiesASecond(steps.map(({ place }) => place)),
  hints: steps.map(({ ms }) => ms),
  levels: levelTimes(),
};
console.log(JSON.stringify(timings));
