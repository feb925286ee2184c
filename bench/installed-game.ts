import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { timed } from "./figures";
import { fail } from "./options";

export const TEMP_FOLDER = mkdtempSync(join(tmpdir(), "mario-bench-"));
process.on("exit", () => rmSync(TEMP_FOLDER, { recursive: true, force: true }));

/** A build of the game, installed with a home of its own. */
export interface Build {
  readonly bin: string;
  readonly library: string;
  readonly home: string;
  /** The environment is bare, because settings such as NODE_EXTRA_CA_CERTS add to every start of Node. */
  readonly env: Record<string, string>;
}

/** A copy of the package is measured, because in a clone each start first looks for changed source. */
export function install(folder: string, name: string): Build {
  if (!existsSync(join(folder, "dist/mario-cli.js")))
    fail(`${folder} holds no built game; run npm ci there`);
  const home = join(TEMP_FOLDER, name);
  mkdirSync(home, { recursive: true });
  const manifest = readFileSync(join(folder, "package.json"), "utf8");
  for (const part of [...(JSON.parse(manifest) as { files: string[] }).files, "package.json"]) {
    cpSync(join(folder, part), join(home, "package", part), { recursive: true });
  }
  const { PATH = "" } = process.env;
  const env = { PATH, HOME: home, MARIO_CLI_HOME: home, LANG: "C.UTF-8", TERM: "xterm-256color" };
  const bin = join(home, "package/bin/mario-cli.js");
  // The first start makes the start-up cache, which no figure should pay for.
  execFileSync(process.execPath, [bin, "--version"], { env });
  return { bin, library: join(home, "package/dist/library.js"), home, env };
}

export const OURS = install(".", ".");
export const { bin: BIN, env: ENV } = OURS;

export function writeTempFile(name: string, text: string): string {
  const path = join(TEMP_FOLDER, name);
  writeFileSync(path, text);
  return path;
}

/** Returns the milliseconds that the built program takes, with its output read through a pipe. */
export function timeOf(args: readonly string[], input = "", build = OURS): number {
  return timed(() => runGame(args, input, [], build));
}

export function runGame(
  args: readonly string[],
  input = "",
  nodeFlags: readonly string[] = [],
  { bin, env } = OURS,
): string {
  const options = { input, env, maxBuffer: 2 ** 30, encoding: "latin1" } as const;
  return execFileSync(process.execPath, [...nodeFlags, bin, ...args], options);
}

/** Mario paces in Toad's house, where the classic forest lives on around him for any length of time. */
export const pacing = (turns: number): string => "4\n6\n".repeat(turns / 2);
