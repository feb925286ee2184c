#!/usr/bin/env node
// This folder is CommonJS, because starting Node's ES module loader takes longer than drawing the
// first screen.
const { existsSync } = require("node:fs");
const { join } = require("node:path");
const { Bundle } = require("./bundle.js");

/** Only a clone has this file, because scripts/ is no part of the package. */
const PREPARE = join(__dirname, "../scripts/prepare.mjs");

/** The worker threads of `simulate` start here too, but they never build or write the cache. */
const isMainThread = () => require("node:worker_threads").isMainThread;

function buildOrExit() {
  // Ctrl-C reaches the build too. This process outlives it, so the prompt follows its last line.
  const keepWaiting = () => {};
  process.on("SIGINT", keepWaiting);
  const { spawnSync } = require("node:child_process");
  const { status } = spawnSync(process.execPath, [PREPARE], { stdio: ["ignore", 2, 2] });
  process.off("SIGINT", keepWaiting);
  if (status === null) fail("the build was killed; run the same command to finish it");
  if (status !== 0) process.exit(status);
}

function fail(reason) {
  console.error(`mario-cli: ${reason}`);
  process.exit(2);
}

if (existsSync(PREPARE) && !require("../scripts/build-record.cjs").isCurrent() && isMainThread()) {
  buildOrExit();
}
if (!existsSync(Bundle.PATH)) {
  fail(`${Bundle.PATH} is missing; install the game again, and let npm run its scripts`);
}

const bundle = new Bundle();
let bytecode = bundle.readCache();
if (!bytecode && isMainThread() && Bundle.canWriteCache()) {
  require("./warm-up.js").warmUp();
  bytecode = bundle.readCache();
}
bundle.run(bundle.compile(bytecode));
