#!/usr/bin/env node
// CommonJS, because starting Node's ES module loader costs more than drawing the first screen.
const { existsSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const BUNDLE = join(__dirname, "../dist/mario-cli.js");
/** The bundle's bytecode. Another version of Node ignores it and compiles the source. */
const BYTECODE = join(__dirname, "../dist/mario-cli.bytecode");

if (!existsSync(BYTECODE)) {
  const prepare = join(__dirname, "../scripts/prepare.mjs");
  const { spawnSync } = require("node:child_process");
  if (spawnSync(process.execPath, [prepare], { stdio: ["ignore", 2, 2] }).status !== 0) {
    console.error("mario-cli: the game could not be built; the lines above say why");
    process.exit(2);
  }
}
const options = { filename: BUNDLE, cachedData: readFileSync(BYTECODE) };
new Script(readFileSync(BUNDLE, "latin1"), options).runInThisContext()(require, BUNDLE);
