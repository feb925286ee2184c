import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./build-record.cjs";

/** What should be installed, and npm's own note of what is, which it writes last. */
export const LOCKFILES = ["package-lock.json", "node_modules/.package-lock.json"];

function packagesIn(lockfile) {
  const path = join(ROOT, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

export function areInstalled() {
  const [wanted, installed] = LOCKFILES.map(packagesIn);
  return Object.entries(wanted).every(([folder, { version, optional, peer }]) =>
    folder in installed ? installed[folder].version === version : folder === "" || optional || peer,
  );
}

export async function install() {
  // The flags undo what an outer npm or npx hands down through the environment.
  const flags = "--include=dev --global=false --dry-run=false --prefix . --no-audit --no-fund";
  const options = { cwd: ROOT, shell: true, stdio: ["ignore", 2, 2] };
  const [status] = await once(spawn(`npm ci --ignore-scripts ${flags}`, options), "exit");
  if (status !== 0) throw new Error("npm ci failed");
}
