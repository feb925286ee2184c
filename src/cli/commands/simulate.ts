import { mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import progress from "cli-progress";
import type { WorldChoice } from "../../app/catalog";
import { NO_BADGES, USUAL_DEPTH, type StrategyName } from "../../bot/names";
import { strategiesFor } from "../../bot/strategies";
import type { Edition } from "../../game/content/edition";
import type { WorldPlan } from "../../game/content/plan";
import { BADGE_FAMILIES } from "../../game/effects";
import { isTuned } from "../../playthrough/campaign/campaign";
import { jsonLine } from "../../playthrough/game-file/format";
import { RANDOM, type WorldFactory } from "../../playthrough/worlds";
import { refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { printable, unknown } from "../../support/user-text";
import { Statistics } from "../../ui/wording/records/statistics";
import { EXIT, interruptibly } from "../exit-status";
import { CATALOG } from "../files/bundled";
import { attempt } from "../files/system-errors";
import { readBytes, writeRegularFile } from "../files/text-file";
import { chooseWorld, mapNameInScript } from "../files/world-choice";
import { readCount, readSetup, type SetupFlags } from "../flag-values";
import { BotRunner } from "../simulation/bot-runner";
import type { Job, Result, StrategyJob } from "../simulation/job";
import { playRange, type Runner } from "../simulation/pool";
import { scriptNameOf, SeedRange } from "../simulation/seed-range";
import { strategyRunner } from "../simulation/strategy-runner";
import { Output } from "../terminal/output";

export interface SimulateFlags extends SetupFlags {
  readonly seeds: string;
  readonly map: string;
  readonly strategy?: StrategyName;
  readonly bot?: string;
  readonly depth?: string;
  readonly prefer?: string;
  readonly jobs?: string;
  readonly record?: string;
  readonly json?: boolean;
}

export async function simulate(flags: SimulateFlags): Promise<void> {
  const { record, json } = flags;
  const range = new SeedRange(flags.seeds);
  const threads = readJobs(flags.jobs);
  const world = chooseWorld(flags.map, undefined, readSetup(flags));
  const { source, plan } = sampleOf(world);
  // A seed that the world refuses is refused now, before any other is played or recorded.
  if (isTuned(plan)) for (const seed of range.words) world.forSeed(seed);
  const job: Job = {
    world: world.name === RANDOM || world.prepare ? world.name : source,
    scriptMap: record === undefined ? undefined : mapNameInScript(world, record),
  };
  const { title, createRunner } =
    flags.bot === undefined
      ? builtInStrategy(flags, world, plan, job)
      : userBot(flags.bot, world, job);
  if (record !== undefined)
    attempt("written", record, () => mkdirSync(record, { recursive: true }));

  const output = new Output(process.stdout);
  const statistics = new Statistics();
  // The bar leaves the cursor and line wrapping alone, so that Ctrl-C has nothing to restore.
  const bar =
    json && process.stdout.isTTY
      ? undefined
      : new progress.SingleBar({ clearOnComplete: true, linewrap: true });
  const saveScript = ({ report, script }: Result): void => {
    const path = join(record ?? "", scriptNameOf(report.seed));
    if (script) attempt("written", path, () => writeRegularFile(path, script));
  };
  await interruptibly(async (signal) => {
    const pool = { threads, createRunner, onResult: saveScript, signal };
    let played = 0;
    bar?.start(range.length, 0);
    try {
      for await (const results of playRange(range, pool)) {
        for (const { report } of results) {
          if (json) output.add(jsonLine(report));
          if (report.outcome === "failed") process.exitCode = EXIT.checkFailed;
          statistics.add(report);
        }
        bar?.update((played += results.length));
        await output.flush();
        if (output.isClosed) return;
      }
    } finally {
      bar?.stop();
    }
    if (json || played === 0) return;
    const stopped =
      played < range.length ? ` Stopped after ${played} of ${range.length} games.` : "";
    await output.print([printable(`${title} on ${world.name}.${stopped}`), ...statistics.lines()]);
  });
}

/** Gives a game with the world's rules. A puzzle takes seconds to generate, so a bundled one stands in. */
function sampleOf(world: WorldChoice): ReturnType<WorldFactory> {
  return (world.prepare ? CATALOG.choose("puzzle-1") : world).forSeed("");
}

interface Player {
  readonly title: string;
  readonly createRunner: () => Runner;
}

function builtInStrategy(
  flags: SimulateFlags,
  world: WorldChoice,
  plan: WorldPlan,
  job: Job,
): Player {
  const { edition } = plan.content;
  const { strategy, depth } = readStrategy(flags, edition);
  const looksAhead = strategiesFor(edition).byName[strategy]?.looksAhead;
  if (flags.prefer !== undefined && !looksAhead)
    refuse(`--prefer is for the planner, and the strategy is ${strategy}`);
  const prefer = flags.prefer === undefined ? undefined : readPreference(flags.prefer, plan, world);
  const preferring = prefer === undefined ? "" : `, preferring ${prefer},`;
  return {
    title: `Strategy ${strategy}${looksAhead ? ` at depth ${depth}` : ""}${preferring}`,
    createRunner: () => strategyRunner({ ...job, strategy, depth, prefer }),
  };
}

function readPreference(text: string, { level }: WorldPlan, { name }: WorldChoice): string {
  if (!level?.quest) refuse(`--prefer is for a quest, and ${name} has no picks`);
  const known: readonly string[] = [...BADGE_FAMILIES, NO_BADGES];
  const family = text.trim().toLowerCase();
  return known.includes(family) ? family : refuse(unknown("family", text, known));
}

function userBot(bot: string, { name }: WorldChoice, job: Job): Player {
  // Reading the module first gives a wrong path the same message as for any other file.
  readBytes(bot, LIMITS.gameFileBytes);
  return { title: `Bot ${bot}`, createRunner: () => new BotRunner({ ...job, bot, map: name }) };
}

function readStrategy(
  flags: SimulateFlags,
  edition: Edition,
): Pick<StrategyJob, "strategy" | "depth"> {
  const { usual, byName } = strategiesFor(edition);
  const { strategy = usual } = flags;
  const fitting = Object.keys(byName);
  if (!fitting.includes(strategy)) {
    refuse(
      `the strategy ${strategy} cannot play by the ${edition.name} rules; use ${fitting.join(", ")}`,
    );
  }
  if (flags.depth === undefined) return { strategy, depth: USUAL_DEPTH };
  if (!byName[strategy]?.looksAhead)
    refuse(`--depth is for the planner, and the strategy is ${strategy}`);
  return { strategy, depth: readCount("--depth", flags.depth, LIMITS.plannerDepth) };
}

function readJobs(text: string | undefined): number {
  if (text === undefined) return Math.min(availableParallelism(), LIMITS.jobs);
  return readCount("--jobs", text, LIMITS.jobs);
}
