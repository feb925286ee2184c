#!/usr/bin/env node
// CommonJS, because starting Node's ES module loader costs more than drawing the first screen.
const { existsSync } = require("node:fs");
const { join } = require("node:path");

const bundle = join(__dirname, "../dist/mario-cli.cjs");
if (!existsSync(bundle)) {
  const prepare = join(__dirname, "../scripts/prepare.mjs");
  require("node:child_process").spawnSync(process.execPath, [prepare], { stdio: ["ignore", 2, 2] });
}
require(bundle);
