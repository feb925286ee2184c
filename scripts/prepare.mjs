// This script brings dist/ up to date, or with --force builds it anew. It writes only to stderr,
// because stdout belongs to the game.
import { constants } from "node:os";
import { lockBuild } from "./build-lock.mjs";
import { isCurrent } from "./build-record.cjs";
import { areInstalled, install } from "./dependencies.mjs";

const say = (text) => console.error(`mario-cli: ${text}`);
const needsBuild = () => process.argv.includes("--force") || !isCurrent();

/**
 * npx runs `prepare` while it sets up its own cache, and hides the output. A failure at that point
 * breaks the cache for every later call, so the work is left to bin/mario-cli.js, which npx runs next.
 */
const isHookOfNpx =
  process.env.npm_command === "exec" && process.env.npm_lifecycle_event === "prepare";

// The lock is held until an interrupted npm has cleaned up, so a signal must not end this process.
const interruption = new AbortController();
const { signal } = interruption;
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(name, () => interruption.abort(name));
}

async function prepare() {
  await lockBuild(signal);
  // The process that held the lock may have done the work.
  if (!needsBuild()) return;
  if (!areInstalled()) {
    say("installing the packages that the game is built with");
    await install(signal);
  }
  say("building the game");
  await (await import("./build.mjs")).build();
}

try {
  if (!isHookOfNpx && needsBuild()) await prepare();
} catch (error) {
  if (!signal.aborted) say(error.message);
  process.exitCode = 2;
}
if (signal.aborted) {
  say("the set-up was interrupted; run the same command to finish it");
  process.exitCode = 128 + constants.signals[signal.reason];
}
