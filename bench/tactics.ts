import { spawnSync } from "node:child_process";
import { advise } from "../src/bot/play";
import { worthTrying } from "../src/bot/search/solver";
import { Playthrough } from "../src/playthrough/playthrough";
import { LIMITS } from "../src/support/limits";
import { readWorld } from "../src/worlds/world-file";
import { atLeast, atMost, median, percentile, round, timed, type Figure } from "./figures";
import { randomLevel } from "./levels";
import { Watched } from "./terminal";
import { BIN, ENV, file, run, timeOf } from "./workshop";

const LEVELS = ["1", "2", "3", "4", "5"];
const ENEMIES = 15;
const COPIES = 2000;

const levelOf = (seed: string): Playthrough =>
  new Playthrough(readWorld(randomLevel(seed, ENEMIES)), seed);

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

/** The planner's keys on a terminal, each level in a new process. */
async function keyTimes(): Promise<number[]> {
  const times: number[] = [];
  for (const seed of LEVELS) {
    const map = file(`level-${seed}.toml`, randomLevel(seed, ENEMIES).text);
    const watched = new Watched(process.execPath, [BIN, "--map", map]);
    await watched.shows(/Turn 1/);
    const model = levelOf(seed);
    for (let next = advise(model); next?.entry.forecast.harm === 0; next = advise(model)) {
      for (const key of next.entry.key) times.push((await watched.press(key)).ms);
      model.step(next.entry.id);
    }
    await watched.end();
  }
  return times;
}

function slowestPuzzle(): Figure {
  const names = run(["puzzles", "--json"]).match(/puzzle-\d+/g) ?? [];
  const [ms = NaN, name = ""] =
    names.map((map) => [timeOf(["solve", map]), map] as const).sort(([a], [b]) => b - a)[0] ?? [];
  return atMost("`solve`, the slowest puzzle", ms / 1000, 5, " s", { from: name });
}

function solverMemory(): Figure {
  const report = file(
    "peak.cjs",
    `process.on("exit", () => console.log(process.resourceUsage().maxRSS));`,
  );
  const level = file("deep.toml", randomLevel("1", ENEMIES).text);
  const args = ["-r", report, BIN, "solve", level, "--states", String(LIMITS.mostSolverStates)];
  const { stdout } = spawnSync(process.execPath, args, { env: ENV, encoding: "utf8" });
  return atMost("`solve` at its highest limit, peak memory", Number(stdout) / 1024, 1024, " MiB");
}

export async function* inTheAdventure(): AsyncGenerator<Figure> {
  const steps = playLevels();
  const places = steps.map(({ place }) => place);
  yield atLeast("Copies with a turn, a second", copiesASecond(places), 20_000, "");
  const keys = await keyTimes();
  yield atMost("An adventure key, 95th percentile", percentile(keys, 0.95), 5, " ms", {
    from: `median ${round(median(keys))} ms`,
  });
  const hints = steps.map(({ ms }) => ms);
  yield atMost("The planner's hint, 95th percentile", percentile(hints, 0.95), 50, " ms", {
    from: `the first ${round(hints[0] ?? NaN)} ms`,
  });
  yield slowestPuzzle();
  yield solverMemory();
}
