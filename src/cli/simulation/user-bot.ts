import { createRequire } from "node:module";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import type { Bot } from "../../api";
import { TURN_LIMIT } from "../../bot/play";
import { LibraryGame } from "../../library/library-game";
import { freshOrigin } from "../../library/origin";
import { InvalidChoiceError } from "../../library/play-id";
import { firstCharacters } from "../../support/graphemes";
import { LIMITS } from "../../support/limits";
import { oneLine } from "../../support/user-text";
import { shellPath } from "../../ui/wording/shell";
import { codeOf } from "../files/system-errors";
import { resultOf, worldsFor, type Job, type Result } from "./job";

export interface BotJob extends Job {
  /** The module's path, as the user typed it. */
  readonly bot: string;
  /** The world's name, for the header of a game file. */
  readonly map: string;
  /** The current game's counts, in shared memory, so that the main thread can detect a hang. */
  readonly turns: Int32Array;
}

/** The places in `BotJob.turns`. A pick is a step, but no turn. */
export const [STEPS, TURNS] = [0, 1];

type Importer = (url: string) => Promise<{ default?: unknown }>;

/** Describes an error in one line, with its place in the user's code if the stack has one. */
export function reasonOf(error: unknown, bot: string): string {
  if (!(error instanceof Error)) return firstCharacters(oneLine(inspect(error)), LIMITS.textLength);
  // A stack names an ES module by its URL and a CommonJS one by its path, either with links resolved.
  const names = [basename(pathToFileURL(bot).pathname), basename(bot)].map((name) => `${name}:`);
  const frame = error.stack?.split("\n").find((line) => names.some((name) => line.includes(name)));
  const line = /:(\d+)(:\d+)?\)?$/.exec(frame ?? "")?.[1];
  const words = firstCharacters(oneLine(String(error)), LIMITS.textLength);
  return line ? `${words} (${oneLine(bot)}:${line})` : words;
}

/** Returns a function that plays one seed with the user's module, or the reason why it cannot load. */
export async function loadBot(job: BotJob): Promise<((seed: string) => Promise<Result>) | string> {
  const require = createRequire(import.meta.filename);
  const importModule = require("#import-module") as Importer;
  let bot: unknown;
  try {
    bot = defaultExportOf(await importModule(pathToFileURL(job.bot).href));
  } catch (error) {
    return loadFailure(error, job.bot);
  }
  if (typeof bot !== "function")
    return "its default export must be a function that takes a game and returns an id";
  return botPlayer(bot as Bot, job);
}

/** A compiler to CommonJS writes `exports.default`, and Node makes all of `exports` the default. */
function defaultExportOf({ default: exported }: { default?: unknown }): unknown {
  const isWrapped = typeof exported === "object" && exported !== null && "default" in exported;
  return isWrapped ? exported.default : exported;
}

/**
 * Node 20 loads no TypeScript. A newer one only removes the types, and so fails at much that a
 * compiler takes, such as an import without its extension. That looks like a mistake, so the error is told too.
 */
export function loadFailure(error: unknown, bot: string): string {
  const reason = reasonOf(error, bot);
  if (!/\.[cm]?tsx?$/i.test(bot)) return reason;
  const code = codeOf(error) ?? "";
  const node = `Node ${process.versions.node}`;
  if (/^ERR_(UNKNOWN_FILE_EXTENSION|UNSUPPORTED_.*TYPE)/.test(code))
    return `${node} cannot run this TypeScript. ${compileAdvice(bot)}`;
  return error instanceof SyntaxError || /MODULE_NOT_FOUND|DIR_IMPORT/.test(code)
    ? `${reason}. ${node} runs only some TypeScript. ${compileAdvice(bot)}`
    : reason;
}

function compileAdvice(bot: string): string {
  const compiled = shellPath(bot.replace(/\.\w+$/, ".built.mjs"));
  const flags = "--bundle --platform=node --format=esm --packages=external";
  return oneLine(
    `Compile it with: npx esbuild ${shellPath(bot)} ${flags} --outfile=${compiled} and then use: --bot ${compiled}`,
  );
}

function botPlayer(bot: Bot, job: BotJob): (seed: string) => Promise<Result> {
  const worlds = worldsFor(job);
  return async (seed) => {
    const origin = freshOrigin({ map: job.map, ...worlds(seed) }, seed);
    const live = origin.open();
    const game = new LibraryGame(origin, live);
    const actions: string[] = [];
    let turns = 0;
    const failed = (reason: string): Result => {
      // The script reproduces the failure only if the bot has not played turns by itself.
      const { report, script } = resultOf(live, actions, job);
      return {
        report: { ...report, outcome: "failed", turns, cause: `the bot ${reason}` },
        script: live.stepsPlayed === actions.length ? script : undefined,
      };
    };
    while (!live.isOver && actions.length < TURN_LIMIT) {
      let id: string;
      try {
        id = await bot(game);
      } catch (error) {
        return failed(`threw ${reasonOf(error, job.bot)}`);
      }
      if (live.stepsPlayed > actions.length)
        return failed("played a turn itself; try choices on game.fork(), and return one");
      try {
        game.step(id);
      } catch (error) {
        if (error instanceof InvalidChoiceError) return failed(`chose wrongly: ${error.message}`);
        throw error;
      }
      turns = live.turnsTaken;
      Atomics.store(job.turns, TURNS, turns);
      Atomics.store(job.turns, STEPS, actions.push(id));
    }
    return resultOf(live, actions, job);
  };
}
