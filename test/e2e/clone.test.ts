import { execFile } from "node:child_process";
import * as fs from "node:fs";
import { delimiter, dirname, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { sandbox } from "../support/program";

const lockfile = (version) => JSON.stringify({ packages: { "node_modules/a": { version } } });
const says = (word) => `console.log("${word}");`;

/** A clone whose game prints one word, and whose npm only notes that it has installed. */
function clone() {
  const box = sandbox();
  const write = (name, text, mode) => {
    fs.mkdirSync(dirname(box.path(name)), { recursive: true });
    fs.writeFileSync(box.path(name), text, { mode });
  };
  for (const part of ["bin", "scripts", "maps", "package.json", "tsconfig.json"]) {
    fs.cpSync(part, box.path(part), { recursive: true });
  }
  write("src/cli/main.ts", says("one"));
  write("src/library/main.ts", "");
  write("src/api.ts", "");
  write("package-lock.json", lockfile("1"));
  write(
    "tools/npm",
    `#!/bin/sh
     echo "npm $1" | tee -a installs
     cp package-lock.json node_modules/.package-lock.json`,
    0o755,
  );
  fs.mkdirSync(box.path("node_modules"));
  fs.symlinkSync(resolve("node_modules/esbuild"), box.path("node_modules/esbuild"));
  const env = { ...box.env, PATH: box.path("tools") + delimiter + box.env.PATH };
  return {
    path: box.path,
    write,
    start: () => promisify(execFile)(process.execPath, [box.path("bin/mario-cli.js")], { env }),
    installs: () => fs.readFileSync(box.path("installs"), "utf8").split("\n").length - 1,
    builtAt: () => fs.statSync(box.path("dist/mario-cli.js")).mtimeMs,
  };
}

it("runs today's source, and builds only when that has changed", async () => {
  const { path, write, start, installs, builtAt } = clone();
  expect(await start()).toEqual({ stdout: "one\n", stderr: "npm ci\n" });

  const first = builtAt();
  fs.utimesSync(path("src/cli/main.ts"), 1, 1);
  expect(await start()).toEqual({ stdout: "one\n", stderr: "" });
  expect(builtAt()).toBe(first);

  // Of the same length, and older than the build.
  write("src/cli/main.ts", says("two"));
  fs.utimesSync(path("src/cli/main.ts"), 2, 2);
  write("dist/mario-cli.bytecode", "left by the build of another commit");
  expect(await start()).toEqual({ stdout: "two\n", stderr: "" });
  expect(fs.existsSync(path("dist/mario-cli.bytecode"))).toBe(false);
  expect(installs()).toBe(1);

  write("src/library/main.ts", "");
  write("src/api.ts", "");
  write("package-lock.json", lockfile("2"));
  expect(await start()).toEqual({ stdout: "two\n", stderr: "npm ci\n" });
});

it("installs once for several starts at once", async () => {
  const { start, installs } = clone();
  const runs = await Promise.all([start(), start(), start()]);
  expect(runs.map(({ stdout }) => stdout)).toEqual(["one\n", "one\n", "one\n"]);
  expect(installs()).toBe(1);
});

it("builds after a build that was killed", async () => {
  const { path, write, start } = clone();
  write("dist/building/draft", "half");
  fs.utimesSync(path("dist/building"), 1, 1);
  expect((await start()).stdout).toBe("one\n");
});

it("does not run the old build in place of source that is broken", async () => {
  const { write, start } = clone();
  await start();
  write("src/cli/main.ts", "(");
  await expect(start()).rejects.toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/main\.ts:1[^]*could not be built/),
  });
});
