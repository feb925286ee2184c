// Plays a few keys on a pretend terminal, then caches the bytecode of what ran. Loading that is
// faster than compiling at each start, and faster than loading the bytecode of everything.
const { spawnSync } = require("node:child_process");
const { mkdtempSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { Readable } = require("node:stream");
const { setTimeout: sleep } = require("node:timers/promises");
const { Bundle } = require("./bundle.js");

/** Enough steps for the forest to grow, so that a game's first keys find their code compiled too. */
const KEYS = `${"6644".repeat(6)}q`;

/** In a process of its own, so that nothing which goes wrong there can touch the player's game. */
function warmUp() {
  let home;
  try {
    // A home of its own, so that it can save, and the player's settings and games play no part.
    home = mkdtempSync(join(tmpdir(), "mario-cli-warm-up-"));
  } catch {
    return;
  }
  spawnSync(process.execPath, [__filename, "--seed", "1"], {
    stdio: "ignore",
    timeout: 10_000,
    killSignal: "SIGKILL",
    env: { ...process.env, MARIO_CLI_HOME: home, TERM: "xterm-256color" },
  });
  rmSync(home, { recursive: true, force: true });
}

/** One key for each turn of the event loop, or they would pass for pasted text. */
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
    if (status === 0) bundle.cache(script.createCachedData());
  });
  bundle.run(script);
}

if (require.main === module) playAndCache();

module.exports = { warmUp };
