// The warm-up plays a few keys on a fake terminal, then caches the bytecode of what ran. Loading
// that is faster than compiling at each start, and faster than loading the bytecode of everything.
const { spawnSync } = require("node:child_process");
const { mkdtempSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { Readable } = require("node:stream");
const { setTimeout: sleep } = require("node:timers/promises");
const { Bundle } = require("./bundle.js");

/** These steps let the forest grow, so that the code of a game's first turns is cached too. */
const KEYS = `${"6644".repeat(6)}q`;

/** Runs this file in a second process, so that a failure there cannot touch the player's game. */
function warmUp() {
  let home;
  try {
    // A temporary home lets the game save, and keeps the player's settings and games out of it.
    home = mkdtempSync(join(tmpdir(), "mario-cli-warm-up-"));
  } catch {
    return;
  }
  spawnSync(process.execPath, [__filename, "--seed", "1"], {
    stdio: "ignore",
    timeout: 30_000,
    killSignal: "SIGKILL",
    env: { ...process.env, MARIO_CLI_HOME: home, TERM: "xterm-256color" },
  });
  rmSync(home, { recursive: true, force: true });
}

/** Yields one key at a time, because keys that arrive together are taken for pasted text. */
async function* keys() {
  for (const key of KEYS) yield await sleep(1, Buffer.from(key));
}

function playAndCache() {
  const bundle = new Bundle();
  const script = bundle.compile();
  const stdin = Object.assign(Readable.from(keys()), { isTTY: true, setRawMode: () => stdin });
  Object.defineProperty(process, "stdin", { value: stdin });
  process.stdout.isTTY = true;
  process.on("exit", (status) => {
    if (status === 0) bundle.writeCache(script.createCachedData());
  });
  bundle.run(script);
}

if (require.main === module) playAndCache();

module.exports = { warmUp };
