import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./build-record.cjs";

/** The first lists what should be installed. npm writes the second once an install is complete. */
export const LOCKFILES = ["package-lock.json", "node_modules/.package-lock.json"];

/** An outer npm hands its settings down through the environment, and these flags override them. */
const NPM_CI = [
  "npm ci --ignore-scripts --no-audit --no-fund",
  "--include=dev --include=optional --global=false --location=project --dry-run=false --prefix .",
].join(" ");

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

/** Stops npm when `signal` aborts, and returns only after npm has ended. */
export async function install(signal) {
  // An outer npm hands down allow-scripts too, but `npm ci` refuses to take it from the environment.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_allow[_-]scripts$/i.test(name)),
  );
  // On Windows, npm is a batch file and needs a shell. Elsewhere, exec lets a signal reach npm.
  const command = process.platform === "win32" ? NPM_CI : `exec ${NPM_CI}`;
  const npm = spawn(command, { cwd: ROOT, env, shell: true, stdio: ["ignore", 2, 2] });
  signal.addEventListener("abort", () => npm.kill());
  const [status] = await once(npm, "exit");
  if (status !== 0) {
    throw new Error("npm could not install the packages. It needs the network; then try again.");
  }
}
