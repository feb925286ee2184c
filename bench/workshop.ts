import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { files } from "../package.json";
import { timed } from "./figures";

export const FOLDER = mkdtempSync(join(tmpdir(), "mario-bench-"));
process.on("exit", () => rmSync(FOLDER, { recursive: true, force: true }));

// The program as it is installed, since in a clone each start first looks for changed source.
for (const part of [...files, "package.json"]) {
  cpSync(part, join(FOLDER, "package", part), { recursive: true });
}
export const BIN = join(FOLDER, "package/bin/mario-cli.js");

/** Bare, because settings such as NODE_EXTRA_CA_CERTS add to every start of Node. */
export const ENV = {
  PATH: process.env.PATH ?? "",
  HOME: FOLDER,
  MARIO_CLI_HOME: FOLDER,
  LANG: "C.UTF-8",
  TERM: "xterm-256color",
};

export function file(name: string, text: string): string {
  const path = join(FOLDER, name);
  writeFileSync(path, text);
  return path;
}

/** The milliseconds that the built program takes, with its output read through a pipe. */
export function timeOf(args: readonly string[], input = ""): number {
  return timed(() => run(args, input));
}

export function run(
  args: readonly string[],
  input = "",
  nodeFlags: readonly string[] = [],
): string {
  const options = { input, env: ENV, maxBuffer: 2 ** 30, encoding: "latin1" } as const;
  return execFileSync(process.execPath, [...nodeFlags, BIN, ...args], options);
}

/** Mario paces in Toad's house, where the classic forest lives on around him for any length of time. */
export const pacing = (turns: number): string => "4\n6\n".repeat(turns / 2);
