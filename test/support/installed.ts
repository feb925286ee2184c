import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { files } from "../../package.json";
import { sandbox } from "./program";

/** A copy of what the package holds. Tests may spoil it, unlike the build that they all share. */
export function installed() {
  const box = sandbox();
  const path = (name) => box.path(`copy/${name}`);
  for (const part of [...files, "package.json"]) cpSync(part, path(part), { recursive: true });
  const run = (args, { flags = [], env = {} } = {}) =>
    spawnSync(process.execPath, [...flags, path("bin/mario-cli.js"), ...args.split(" ")], {
      cwd: box.folder,
      env: { ...box.env, ...env },
      encoding: "utf8",
    });
  return { box, path, run };
}
