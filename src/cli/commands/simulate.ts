import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, relative, sep } from "node:path";
import progress from "cli-progress";
import { USUAL_DEPTH, type StrategyName } from "../../bot/names";
import { STRATEGIES, usualStrategy } from "../../bot/strategies";
import type { Edition } from "../../game/content/edition";
import { jsonLine } from "../../playthrough/game-file/format";
import { RANDOM } from "../../playthrough/worlds";
import { refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { printable } from "../../support/user-text";
import { Statistics } from "../../ui/wording/records/statistics";
import { readCount, readSetup, type SetupFlags } from "../count-flag";
import { EXIT } from "../exit-status";
import { attempt } from "../files/system-errors";
import { readBytes } from "../files/text-file";
import { chooseWorld, type WorldChoice } from "../files/world-choice";
import type { Job, StrategyJob } from "../simulation/batch";
import { BotHand } from "../simulation/bot-hand";
import { playRange, type Hand } from "../simulation/pool";
import { SeedRange } from "../simulation/seed-range";
import { strategyHand } from "../simulation/strategy-hand";
import { Output } from "../terminal/output";

export interface SimulateFlags extends SetupFlags {
  readonly seeds: string;
  readonly map: string;
  readonly strategy?: StrategyName;
  readonly bot?: string;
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
  const job: Job = {
    world: world.name === RANDOM ? undefined : world.forSeed("").source,
    scriptMap: record === undefined ? undefined : nameFrom(record, world),
  };
  const { title, hire } =
    flags.bot === undefined ? ourStrategy(flags, world, job) : usersBot(flags.bot, world, job);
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
    for await (const results of playRange(range, threads, hire)) {
      for (const { report, script } of results) {
        const path = join(record ?? "", `${report.seed}.txt`);
        if (script) attempt("written", path, () => writeFileSync(path, script));
        if (json) output.add(jsonLine(report));
        if (report.outcome === "failed") process.exitCode = EXIT.checkFailed;
        statistics.add(report);
      }
      bar?.increment(results.length);
      await output.flush();
      if (output.isClosed) return;
    }
  } finally {
    bar?.stop();
  }
  if (!json) await output.print([printable(`${title} on ${world.name}.`), ...statistics.lines()]);
}

interface Player {
  readonly title: string;
  readonly hire: (isAlone: boolean) => Hand;
}

function ourStrategy(flags: SimulateFlags, world: WorldChoice, job: Job): Player {
  const { strategy, depth } = readStrategy(flags, world.forSeed("").plan.content.edition);
  return {
    title: `Strategy ${strategy}${STRATEGIES[strategy].looksAhead ? ` at depth ${depth}` : ""}`,
    hire: (isAlone) => strategyHand({ ...job, strategy, depth }, isAlone),
  };
}

function usersBot(bot: string, { name }: WorldChoice, job: Job): Player {
  // So that a wrong path is told as it is for any other file.
  readBytes(bot, LIMITS.gameFileBytes);
  return { title: `Bot ${bot}`, hire: () => new BotHand({ ...job, bot, map: name }) };
}

function readStrategy(
  flags: SimulateFlags,
  edition: Edition,
): Pick<StrategyJob, "strategy" | "depth"> {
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
