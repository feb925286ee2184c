// Plays a few keys on a pretend terminal, then caches the bytecode of what ran. Loading that is
// faster than compiling at each start, and faster than loading the bytecode of everything.
const { spawnSync } = require("node:child_process");
const { join } = require("node:path");
const { Bundle } = require("./bundle.js");

/** In a process of its own, so that nothing which goes wrong there can touch the player's game. */
function warmUp() {
  spawnSync(process.execPath, [__filename, "--seed", "1", "--no-save"], {
    input: "2q",
    stdio: ["pipe", "ignore", "ignore"],
    timeout: 10_000,
    killSignal: "SIGKILL",
    // A home that does not exist, so that the player's own settings play no part.
    env: { ...process.env, MARIO_CLI_HOME: join(__dirname, "nowhere"), TERM: "xterm-256color" },
  });
}

function playAndCache() {
  const bundle = new Bundle();
  const script = bundle.compile();
  Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
  process.stdout.isTTY = true;
  process.on("exit", (status) => {
    if (status === 0) bundle.cache(script.createCachedData());
  });
  bundle.run(script);
}

if (require.main === module) playAndCache();

module.exports = { warmUp };
