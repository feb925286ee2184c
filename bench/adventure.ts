import { spawnSync } from "node:child_process";
import { BUILDS, onEachBuild, pairOf, timesAsFast } from "./comparison";
import { median, percentile, plain, round, type Figure } from "./figures";
import { runBundled } from "./run-bundled";
import type { Timings } from "./in-process";
import { ENEMIES, randomLevel, RUN_SEEDS } from "./levels";
import { BIN, ENV, writeTempFile, timeOf, type Build } from "./installed-game";

/** Of the bundled puzzles, this one takes the solver longest. */
const SLOWEST_PUZZLE = "puzzle-27";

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

export function* measureAdventure(): Generator<Figure> {
  const { hints, corners, levels } = runBundled("bench/in-process.ts") as Timings;
  yield plain("The warning of corners, in a turn", median(corners), " ms");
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
