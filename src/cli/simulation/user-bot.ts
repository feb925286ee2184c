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
import { resultOf, worldsFor, type Job, type Result } from "./job";

export interface BotJob extends Job {
  /** The module's path, as the user typed it. */
  readonly bot: string;
  /** The world's name, for the header of a game file. */
  readonly map: string;
  /** The current game's turn count, in shared memory, so that the main thread can detect a hang. */
  readonly turns: Int32Array;
}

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
    bot = (await importModule(pathToFileURL(job.bot).href)).default;
  } catch (error) {
    return reasonOf(error, job.bot);
  }
  if (typeof bot !== "function")
    return "its default export must be a function that takes a game and returns an id";
  return botPlayer(bot as Bot, job);
}

function botPlayer(bot: Bot, job: BotJob): (seed: string) => Promise<Result> {
  const worlds = worldsFor(job);
  return async (seed) => {
    const origin = freshOrigin({ map: job.map, ...worlds(seed) }, seed);
    const live = origin.open();
    const game = new LibraryGame(origin, live);
    const actions: string[] = [];
    const failed = (reason: string): Result => {
      // The script reproduces the failure only if the bot has not played turns by itself.
      const { report, script } = resultOf(live, actions, job);
      return {
        report: { ...report, outcome: "failed", turns: actions.length, cause: `the bot ${reason}` },
        script: live.turnsPlayed === actions.length ? script : undefined,
      };
    };
    while (!live.isOver && actions.length < TURN_LIMIT) {
      let id: string;
      try {
        id = await bot(game);
      } catch (error) {
        return failed(`threw ${reasonOf(error, job.bot)}`);
      }
      if (live.turnsPlayed > actions.length)
        return failed("played a turn itself; try choices on game.fork(), and return one");
      try {
        game.step(id);
      } catch (error) {
        if (error instanceof InvalidChoiceError) return failed(`chose wrongly: ${error.message}`);
        throw error;
      }
      Atomics.store(job.turns, 0, actions.push(id));
    }
    return resultOf(live, actions, job);
  };
}
