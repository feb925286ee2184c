import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { delimiter, dirname, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { sandbox } from "../support/program";

const lockfile = (version) => JSON.stringify({ packages: { "node_modules/a": { version } } });
const says = (word) => `console.log("${word}");`;
const run = promisify(execFile);

const BUILDING = "mario-cli: building the game\n";
const INSTALLING = "mario-cli: installing the packages that the game is built with\nnpm ci\n";
/** Like the real npm, this one refuses allow-scripts in its environment. */
const WORKING_NPM = `
  [ -z "$npm_config_allow_scripts" ] || exit 1
  echo "npm $1" | tee -a installs
  cp package-lock.json node_modules/.package-lock.json`;

/** A clone whose game prints one word, and whose npm only notes that it has installed. */
function clone() {
  const box = sandbox();
  const write = (name, content, mode) => {
    fs.mkdirSync(dirname(box.path(name)), { recursive: true });
    fs.writeFileSync(box.path(name), content, { mode });
  };
  for (const part of ["bin", "scripts", "maps", "package.json", "tsconfig.json"]) {
    fs.cpSync(part, box.path(part), { recursive: true });
  }
  write("src/cli/main.ts", says("one"));
  write("src/library/main.ts", "");
  for (const file of ["api.ts", "web/main.tsx", "web/styles/page.css"]) write(`src/${file}`, "");
  write("src/web/page.html", fs.readFileSync("src/web/page.html"));
  write("package-lock.json", lockfile("1"));
  const setNpm = (script) => write("tools/npm", `#!/bin/sh\n${script}`, 0o755);
  setNpm(WORKING_NPM);
  fs.mkdirSync(box.path("node_modules"));
  fs.symlinkSync(resolve("node_modules/esbuild"), box.path("node_modules/esbuild"));
  const env = { ...box.env, PATH: box.path("tools") + delimiter + box.env.PATH };
  return {
    path: box.path,
    write,
    env,
    setNpm,
    start: () => run(process.execPath, [box.path("bin/mario-cli.js")], { env }),
    installs: () => fs.readFileSync(box.path("installs"), "utf8").split("\n").length - 1,
    builtAt: () => fs.statSync(box.path("dist/mario-cli.js")).mtimeMs,
  };
}

it("runs today's source, and builds only when that has changed", async () => {
  const { path, write, start, installs, builtAt } = clone();
  expect(await start()).toEqual({ stdout: "one\n", stderr: INSTALLING + BUILDING });

  const first = builtAt();
  fs.utimesSync(path("src/cli/main.ts"), 1, 1);
  expect(await start()).toEqual({ stdout: "one\n", stderr: "" });
  expect(builtAt()).toBe(first);

  // Of the same length, and older than the build.
  write("src/cli/main.ts", says("two"));
  fs.utimesSync(path("src/cli/main.ts"), 2, 2);
  write("dist/mario-cli.bytecode", "left by the build of another commit");
  expect(await start()).toEqual({ stdout: "two\n", stderr: BUILDING });
  expect(fs.existsSync(path("dist/mario-cli.bytecode"))).toBe(false);
  expect(installs()).toBe(1);

  write("src/library/main.ts", "");
  for (const file of ["api.ts", "web/main.tsx", "web/styles/page.css"]) write(`src/${file}`, "");
  write("src/web/page.html", fs.readFileSync("src/web/page.html"));
  write("package-lock.json", lockfile("2"));
  expect(await start()).toEqual({ stdout: "two\n", stderr: INSTALLING + BUILDING });
});

it("builds for a file that is new or gone, but not for an editor's own", async () => {
  const { path, write, start } = clone();
  write("src/library/main.ts", "export const texts = BUNDLED;");
  const library = () => fs.readFileSync(path("dist/library.js"), "utf8");
  await start();

  write("maps/.castle.toml.swp", "");
  write("src/cli/main.ts~", "");
  expect((await start()).stderr).toBe("");

  write("maps/puzzles/castle.toml", "drawbridge_of_the_test");
  await start();
  expect(library()).toContain("drawbridge_of_the_test");

  fs.rmSync(path("maps/puzzles/castle.toml"));
  await start();
  expect(library()).not.toContain("drawbridge_of_the_test");

  write("src/new/folder/file.ts", "");
  expect((await start()).stderr).toBe(BUILDING);
});

it("says why the first npx failed, and works the next time", async () => {
  const { path, write, env, setNpm } = clone();
  write(".npmrc", "allow-scripts=esbuild\noffline=true\nupdate-notifier=false");
  const npx = () => run("npx", ["--cache", path("npm-cache"), "mario-cli"], { cwd: path(""), env });
  setNpm("exit 1");
  await expect(npx()).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/installing.*\n.*could not install the packages.*network/),
  });
  setNpm(WORKING_NPM);
  expect(await npx()).toMatchObject({
    stdout: "one\n",
    stderr: expect.stringContaining(INSTALLING + BUILDING),
  });
});

it("says so when Ctrl-C ends the install, and finishes it the next time", async () => {
  const { path, env, setNpm, start } = clone();
  // As Ctrl-C does, this signals the whole process group, which `detached` makes the child's own.
  setNpm("trap '' INT; kill -INT 0; exec sleep 1000");
  const child = spawn(process.execPath, [path("bin/mario-cli.js")], { env, detached: true });
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect(stderr).toMatch(/interrupted; run the same command/);
  expect(status).toBe(130);
  setNpm(WORKING_NPM);
  expect(await start()).toEqual({ stdout: "one\n", stderr: INSTALLING + BUILDING });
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
