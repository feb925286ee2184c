import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { advise } from "../src/bot/play";
import { beside, BUILDS, onEachBuild, pairOf, timesAsFast } from "./comparison";
import { atMost, median, percentile, plain, round, type Figure } from "./figures";
import { runBundled } from "./run-bundled";
import type { Timings } from "./in-process";
import { ENEMIES, levelOf, LEVELS, randomLevel, RUN_SEEDS } from "./levels";
import { TerminalProcess } from "./terminal-process";
import { BIN, ENV, writeTempFile, timeOf, type Build } from "./installed-game";

/** With a shorter pause, the same key twice would count as held. */
const BETWEEN_KEYS_MS = 150;

/** Of the bundled puzzles, this one takes the solver longest. */
const SLOWEST_PUZZLE = "puzzle-27";

/** Lists the keys of the planner's way through a level, up to the first choice that hurts. */
function keysIn(seed: string): string[] {
  const model = levelOf(seed);
  const keys: string[] = [];
  for (let next = advise(model); next?.entry.forecast.harm === 0; next = advise(model)) {
    for (const key of next.entry.key) keys.push(key);
    model.step(next.entry.id);
  }
  return keys;
}

/** Times some keys on a terminal, in a new process. */
async function timeKeys(
  keys: readonly string[],
  map: string,
  { bin, env }: Build,
): Promise<number[]> {
  const terminal = new TerminalProcess(process.execPath, [bin, "--map", map], env);
  await terminal.waitFor(/Turn 1/);
  const times: number[] = [];
  for (const key of keys) {
    await sleep(BETWEEN_KEYS_MS);
    times.push((await terminal.press(key)).ms);
  }
  await terminal.kill();
  return times;
}

/** Gives the times of each build. The builds take turns, level by level. */
async function keyTimes(): Promise<number[][]> {
  const times = BUILDS.map((): number[] => []);
  for (const seed of LEVELS) {
    const map = writeTempFile(`level-${seed}.toml`, randomLevel(seed, ENEMIES).text);
    const keys = keysIn(seed);
    for (const [index, build] of BUILDS.entries())
      times[index]?.push(...(await timeKeys(keys, map, build)));
  }
  return times;
}

function solverMemory(): Figure {
  const report = writeTempFile(
    "peak.cjs",
    `process.on("exit", () => console.log(process.resourceUsage().maxRSS));`,
  );
  const level = writeTempFile("deep.toml", randomLevel("1", ENEMIES).text);
  const args = ["-r", report, BIN, "solve", level];
  const { stdout } = spawnSync(process.execPath, args, { env: ENV, encoding: "utf8" });
  return plain("`solve` at its usual limit, peak memory", Number(stdout) / 1024, " MiB");
}

export async function* measureAdventure(): AsyncGenerator<Figure> {
  const { hints, corners, levels } = runBundled("bench/in-process.ts") as Timings;
  const keys = await keyTimes();
  const pair = pairOf(keys.map((times) => percentile(times, 0.95)));
  const detail = `median ${round(median(keys[0] ?? []))} ms; the warning of corners takes ${round(median(corners))} ms of a turn`;
  yield beside(
    atMost("An adventure key, 95th percentile", pair.ours, 8, " ms", { detail }),
    pair,
    " ms",
  );
  yield plain("The planner's hint, 95th percentile", percentile(hints, 0.95), " ms", {
    detail: `the first ${round(hints[0] ?? NaN)} ms`,
  });
  yield plain("Making a run's level, the slowest", Math.max(...levels), " ms", {
    detail: `median ${round(median(levels))} ms`,
  });
}

export async function* measureSearch(): AsyncGenerator<Figure> {
  const solving = await onEachBuild(5, (build) => timeOf(["solve", SLOWEST_PUZZLE], "", build));
  yield timesAsFast(2, `\`solve ${SLOWEST_PUZZLE}\``, solving, " ms");
  yield solverMemory();
  const run = (map: string, seed: string, build?: Build): number =>
    timeOf(["simulate", "--map", map, "--seeds", seed], "", build) / 1000;
  const totals = BUILDS.map(() => 0);
  for (const seed of RUN_SEEDS) {
    BUILDS.forEach(
      (build, index) => (totals[index] = (totals[index] ?? 0) + run("adventure", seed, build)),
    );
  }
  yield timesAsFast(
    2,
    "The planner's run, the adventure",
    pairOf(totals.map((sum) => sum / RUN_SEEDS.length)),
    " s",
  );
  yield plain("The planner's run, the quest", run("quest", "1001"), " s");
}
