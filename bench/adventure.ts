import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { advise } from "../src/bot/play";
import { atLeast, atMost, median, percentile, round, type Figure } from "./figures";
import { runBundled } from "./run-bundled";
import type { Timings } from "./in-process";
import { ENEMIES, levelOf, LEVELS, randomLevel, RUN_SEEDS } from "./levels";
import { TerminalProcess } from "./terminal-process";
import { BIN, ENV, writeTempFile, runGame, timeOf } from "./installed-game";

/** With a shorter pause, the same key twice would count as held. */
const BETWEEN_KEYS_MS = 150;

/** Times the planner's keys on a terminal, with a new process for each level. */
async function keyTimes(): Promise<number[]> {
  const times: number[] = [];
  for (const seed of LEVELS) {
    const map = writeTempFile(`level-${seed}.toml`, randomLevel(seed, ENEMIES).text);
    const terminal = new TerminalProcess(process.execPath, [BIN, "--map", map]);
    await terminal.waitFor(/Turn 1/);
    const model = levelOf(seed);
    for (let next = advise(model); next?.entry.forecast.harm === 0; next = advise(model)) {
      for (const key of next.entry.key) {
        await sleep(BETWEEN_KEYS_MS);
        times.push((await terminal.press(key)).ms);
      }
      model.step(next.entry.id);
    }
    await terminal.kill();
  }
  return times;
}

function slowestPuzzle(): Figure {
  const names = runGame(["puzzles", "--json"]).match(/puzzle-\d+/g) ?? [];
  const [ms = NaN, name = ""] =
    names.map((map) => [timeOf(["solve", map]), map] as const).sort(([a], [b]) => b - a)[0] ?? [];
  return atMost("`solve`, the slowest puzzle", ms / 1000, 5, " s", { detail: name });
}

function solverMemory(): Figure {
  const report = writeTempFile(
    "peak.cjs",
    `process.on("exit", () => console.log(process.resourceUsage().maxRSS));`,
  );
  const level = writeTempFile("deep.toml", randomLevel("1", ENEMIES).text);
  const args = ["-r", report, BIN, "solve", level];
  const { stdout } = spawnSync(process.execPath, args, { env: ENV, encoding: "utf8" });
  return atMost("`solve` at its usual limit, peak memory", Number(stdout) / 1024, 1024, " MiB");
}

export async function* measureAdventure(): AsyncGenerator<Figure> {
  const { copiesASecond, hints, corners, levels } = runBundled("bench/in-process.ts") as Timings;
  yield atLeast("Copies with a turn, a second", copiesASecond, 20_000, "");
  const keys = await keyTimes();
  yield atMost("An adventure key, 95th percentile", percentile(keys, 0.95), 5, " ms", {
    detail: `median ${round(median(keys))} ms; the warning of corners takes ${round(median(corners))} ms of a turn`,
  });
  yield atMost("The planner's hint, 95th percentile", percentile(hints, 0.95), 50, " ms", {
    detail: `the first ${round(hints[0] ?? NaN)} ms`,
  });
  yield slowestPuzzle();
  yield solverMemory();
  yield atMost("Making a run's level, the slowest", Math.max(...levels), 50, " ms", {
    detail: `median ${round(median(levels))} ms`,
  });
  const runs = RUN_SEEDS.map((seed) => timeOf(["simulate", "--map", "adventure", "--seeds", seed]));
  yield atMost("The planner's whole run, median", median(runs) / 1000, 10, " s");
}
