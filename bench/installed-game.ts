import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { files } from "../package.json";
import { timed } from "./figures";

export const TEMP_FOLDER = mkdtempSync(join(tmpdir(), "mario-bench-"));
process.on("exit", () => rmSync(TEMP_FOLDER, { recursive: true, force: true }));

// A copy of the package is measured, because in a clone each start first looks for changed source.
for (const part of [...files, "package.json"]) {
  cpSync(part, join(TEMP_FOLDER, "package", part), { recursive: true });
}
export const BIN = join(TEMP_FOLDER, "package/bin/mario-cli.js");

/** The environment is bare, because settings such as NODE_EXTRA_CA_CERTS add to every start of Node. */
export const ENV = {
  PATH: process.env.PATH ?? "",
  HOME: TEMP_FOLDER,
  MARIO_CLI_HOME: TEMP_FOLDER,
  LANG: "C.UTF-8",
  TERM: "xterm-256color",
};

export function writeTempFile(name: string, text: string): string {
  const path = join(TEMP_FOLDER, name);
  writeFileSync(path, text);
  return path;
}

/** Returns the milliseconds that the built program takes, with its output read through a pipe. */
export function timeOf(args: readonly string[], input = ""): number {
  return timed(() => runGame(args, input));
}

export function runGame(
  args: readonly string[],
  input = "",
  nodeFlags: readonly string[] = [],
): string {
  const options = { input, env: ENV, maxBuffer: 2 ** 30, encoding: "latin1" } as const;
  return execFileSync(process.execPath, [...nodeFlags, BIN, ...args], options);
}

/** Mario paces in Toad's house, where the classic forest lives on around him for any length of time. */
export const pacing = (turns: number): string => "4\n6\n".repeat(turns / 2);
