import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";

export const BIN = resolve("bin/mario-cli.js");

/** A folder of one test's own, which is also the program's home. Its name is hard on purpose. */
export function sandbox() {
  const folder = mkdtempSync(join(tmpdir(), "mario é "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const env = {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot ?? "",
    MARIO_CLI_HOME: folder,
    TMPDIR: folder,
  };
  const argv = (args) => [BIN, ...(Array.isArray(args) ? args : args.split(" ").filter(Boolean))];
  const run = (args, input = "", more = {}) =>
    spawnSync(process.execPath, argv(args), {
      cwd: folder,
      env: { ...env, ...more },
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      timeout: 100_000,
    });
  return {
    folder,
    env,
    argv,
    run,
    path: (name) => join(folder, name),
    write: (name, content) => writeFileSync(join(folder, name), content),
    frames: (args, input, more) => jsonLines(run(`${args} --json`, input, more).stdout),
    start(args) {
      const child = spawn(process.execPath, argv(args), { cwd: folder, env });
      onTestFinished(() => void child.kill("SIGKILL"));
      let lines;
      /** Waits for a whole line of output, which may arrive in any number of pieces. */
      const nextLine = async () =>
        (await (lines ??= createInterface(child.stdout)[Symbol.asyncIterator]()).next()).value;
      return Object.assign(child, { nextLine });
    },
  };
}

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

/** The ways in which editors and git save a text. */
export const SAVED_FORMS = Object.entries({
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16LE": (text) => utf16(text.replaceAll("\n", "\r\n")),
  "UTF-16BE": (text) => utf16(text).swap16(),
  "no final newline": (text) => text.trimEnd(),
  "blank lines and trailing spaces": (text) => `\n${text.replaceAll("\n", "  \n")}\n\n`,
});
