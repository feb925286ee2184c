#!/usr/bin/env node
// CommonJS, because starting Node's ES module loader costs more than drawing the first screen.
const { existsSync } = require("node:fs");
const { join } = require("node:path");
const { Bundle } = require("./bundle.js");

/** Only a clone has this: scripts/ is no part of the package. */
const PREPARE = join(__dirname, "../scripts/prepare.mjs");

function fail(reason) {
  console.error(`mario-cli: ${reason}`);
  process.exit(2);
}

/** A worker thread of `simulate` starts here too, and takes things as it finds them. */
const isMainThread = () => require("node:worker_threads").isMainThread;

if (existsSync(PREPARE) && !require("../scripts/build-record.cjs").isCurrent() && isMainThread()) {
  const { spawnSync } = require("node:child_process");
  if (spawnSync(process.execPath, [PREPARE], { stdio: ["ignore", 2, 2] }).status !== 0) {
    fail("the game could not be built; the lines above say why");
  }
}
if (!existsSync(Bundle.PATH)) {
  fail(`${Bundle.PATH} is missing; install the game again, and let npm run its scripts`);
}

const bundle = new Bundle();
let bytecode = bundle.cachedBytecode();
if (!bytecode && Bundle.canCache() && isMainThread()) {
  require("./warm-up.js").warmUp();
  bytecode = bundle.cachedBytecode();
}
bundle.run(bundle.compile(bytecode));
