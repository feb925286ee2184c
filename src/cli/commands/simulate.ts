import progress from "cli-progress";
import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, relative, sep } from "node:path";
import { Worker } from "node:worker_threads";
import type { StrategyName } from "../../bot/strategies";
import { jsonLine } from "../../playthrough/game-file/format";
import { LIMITS } from "../../support/limits";
import { printable } from "../../support/user-text";
import { Statistics } from "../../ui/wording/statistics";
import { readCount } from "../count-flag";
import { attempt } from "../files/system-errors";
import { chooseWorld, RANDOM, type WorldChoice } from "../files/world-choice";
import type { Job } from "../simulation/batch";
import { playRange } from "../simulation/pool";
import { SeedRange } from "../simulation/seed-range";
import { WORKER_FLAG } from "../simulation/worker-flag";
import { Output } from "../terminal/output";

export interface SimulateFlags {
  readonly seeds: string;
  readonly map: string;
  readonly strategy: StrategyName;
  readonly jobs?: string;
  readonly record?: string;
  readonly json?: boolean;
}

export async function simulate(flags: SimulateFlags): Promise<void> {
  const { strategy, record, json } = flags;
  const range = new SeedRange(flags.seeds);
  const threads = readJobs(flags.jobs);
  const world = chooseWorld(flags.map);
  const job: Job = {
    world: world.name === RANDOM ? undefined : world.forSeed("").source,
    strategy,
    scriptMap: record === undefined ? undefined : nameFrom(record, world),
  };
  if (record !== undefined)
    attempt("written", record, () => mkdirSync(record, { recursive: true }));

  const output = new Output(process.stdout);
  const statistics = new Statistics();
  // The bar leaves the cursor and line wrapping alone, so that Ctrl-C has nothing to restore.
  const bar =
    json && process.stdout.isTTY
      ? undefined
      : new progress.SingleBar({ clearOnComplete: true, linewrap: true });
  bar?.start(range.length, 0);
  try {
    for await (const results of playRange(job, range, threads, startWorker)) {
      for (const { report, script } of results) {
        const path = join(record ?? "", `${report.seed}.txt`);
        if (script) attempt("written", path, () => writeFileSync(path, script));
        if (json) output.add(jsonLine(report));
        statistics.add(report);
      }
      bar?.increment(results.length);
      await output.flush();
      if (output.isClosed) return;
    }
  } finally {
    bar?.stop();
  }
  if (!json)
    await output.print([
      `Strategy ${strategy} on ${printable(world.name)}.`,
      ...statistics.lines(),
    ]);
}

function startWorker(job: Job): Worker {
  return new Worker(process.argv[1] ?? "", { workerData: job, argv: [WORKER_FLAG] });
}

function readJobs(text: string | undefined): number {
  if (text === undefined) return Math.min(availableParallelism(), LIMITS.jobs);
  return readCount("--jobs", text, LIMITS.jobs);
}

/** A script finds its map from its own folder. */
function nameFrom(folder: string, { name, path }: WorldChoice): string {
  if (path === undefined) return name;
  const way = relative(folder, path).replaceAll(sep, "/");
  return way.includes("/") ? way : `./${way}`;
}
