import progress from "cli-progress";
import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, relative, sep } from "node:path";
import { Worker } from "node:worker_threads";
import { USUAL_DEPTH } from "../../bot/search/planner";
import { STRATEGIES, usualStrategy, type StrategyName } from "../../bot/strategies";
import type { Edition } from "../../game/content/edition";
import { jsonLine } from "../../playthrough/game-file/format";
import { refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { printable } from "../../support/user-text";
import { Statistics } from "../../ui/wording/statistics";
import { readCount, readSetup, type SetupFlags } from "../count-flag";
import { attempt } from "../files/system-errors";
import { chooseWorld, RANDOM, type WorldChoice } from "../files/world-choice";
import type { Job } from "../simulation/batch";
import { playRange } from "../simulation/pool";
import { SeedRange } from "../simulation/seed-range";
import { WORKER_FLAG } from "../simulation/worker-flag";
import { Output } from "../terminal/output";

export interface SimulateFlags extends SetupFlags {
  readonly seeds: string;
  readonly map: string;
  readonly strategy?: StrategyName;
  readonly depth?: string;
  readonly jobs?: string;
  readonly record?: string;
  readonly json?: boolean;
}

export async function simulate(flags: SimulateFlags): Promise<void> {
  const { record, json } = flags;
  const range = new SeedRange(flags.seeds);
  const threads = readJobs(flags.jobs);
  const world = chooseWorld(flags.map, undefined, readSetup(flags));
  const { strategy, depth } = readStrategy(flags, world.forSeed("").plan.content.edition);
  const job: Job = {
    world: world.name === RANDOM ? undefined : world.forSeed("").source,
    strategy,
    depth,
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
      `Strategy ${strategy}${STRATEGIES[strategy].looksAhead ? ` at depth ${depth}` : ""} on ${printable(world.name)}.`,
      ...statistics.lines(),
    ]);
}

function startWorker(job: Job): Worker {
  return new Worker(process.argv[1] ?? "", { workerData: job, argv: [WORKER_FLAG] });
}

function readStrategy(flags: SimulateFlags, edition: Edition): Pick<Job, "strategy" | "depth"> {
  const { strategy = usualStrategy(edition) } = flags;
  const fitting = Object.entries(STRATEGIES).flatMap(([name, { fits }]) =>
    fits(edition) ? name : [],
  );
  if (!fitting.includes(strategy)) {
    refuse(
      `the strategy ${strategy} cannot play by the ${edition.name} rules; use ${fitting.join(", ")}`,
    );
  }
  if (flags.depth === undefined) return { strategy, depth: USUAL_DEPTH };
  if (!STRATEGIES[strategy].looksAhead)
    refuse(`--depth is for the planner, and the strategy is ${strategy}`);
  return { strategy, depth: readCount("--depth", flags.depth, LIMITS.plannerDepth) };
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
