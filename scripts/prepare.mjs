// Brings dist/ up to date, or with --force builds it anew. All output goes to stderr: stdout is
// the game's.
import { lockBuild } from "./build-lock.mjs";
import { isCurrent } from "./build-record.cjs";
import { areInstalled, install } from "./dependencies.mjs";

const needsBuild = () => process.argv.includes("--force") || !isCurrent();

async function prepare() {
  await lockBuild();
  // Whoever held the lock may have done the work.
  if (!needsBuild()) return;
  if (!areInstalled()) await install();
  await (await import("./build.mjs")).build();
}

try {
  if (needsBuild()) await prepare();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
