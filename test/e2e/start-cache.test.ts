import * as fs from "node:fs";
import { expect, it } from "vitest";
import { version } from "../../package.json";
import { installed } from "../support/installed";

const STARTS = { status: 0, stdout: `${version}\n`, stderr: "" };
const NOBODY = 54321;
const isRoot = process.getuid?.() === 0;

/** An install that has been started once. */
function warmed() {
  const copy = installed();
  expect(copy.run("--version")).toMatchObject(STARTS);
  const cache = copy.path("dist/start.cache");
  // A new cache has a new time, whatever it holds.
  fs.utimesSync(cache, 0, 0);
  return { ...copy, cache, isKept: () => fs.statSync(cache).mtimeMs === 0 };
}

const rewrite = (path, change) => {
  fs.writeFileSync(path, change(fs.readFileSync(path)));
  fs.utimesSync(path, 0, 0);
};

it("is made once, and leaves nothing in the data folder", () => {
  const { box, run, isKept } = warmed();
  expect(run("simulate --seeds 1..4 --jobs 2").stdout).toContain("of 4 games");
  expect(isKept()).toBe(true);
  expect(fs.readdirSync(box.folder)).toEqual(["copy"]);
});

it("holds bytecode that V8 takes, unless Node has flags", () => {
  const { path, run, isKept } = warmed();
  fs.writeFileSync(
    path("bin/mario-cli.js"),
    `const bundle = new (require("./bundle.js").Bundle)();
     console.log(bundle.compile(bundle.readCache()).cachedDataRejected ?? "unused");`,
  );
  expect(run("").stdout).toBe("false\n");
  expect(run("", { flags: ["--no-opt"] }).stdout).toBe("unused\n");
  expect(run("", { env: { NODE_OPTIONS: "--jitless" } }).stdout).toBe("unused\n");
  expect(isKept()).toBe(true);
});

it.each([
  ["empty", ({ cache }) => rewrite(cache, () => "")],
  ["cut short", ({ cache }) => rewrite(cache, (bytes) => bytes.subarray(0, 100_000))],
  ["damaged", ({ cache }) => rewrite(cache, (bytes) => bytes.fill(7, 1000, 100_000))],
  ["open to other users", ({ cache }) => fs.chmodSync(cache, 0o666)],
  ...(isRoot ? [["another user's", ({ cache }) => fs.chownSync(cache, NOBODY, NOBODY)]] : []),
])("is replaced when it is %s", (_, spoil) => {
  const copy = warmed();
  spoil(copy);
  expect(copy.run("--version")).toMatchObject(STARTS);
  expect(copy.isKept()).toBe(false);
  expect(fs.readdirSync(copy.path("dist")).sort()).toEqual([
    "LICENSES.txt",
    "library.d.ts",
    "library.js",
    "mario-cli.js",
    "page.html",
    "start.cache",
  ]);
});

it("is not used for another bundle of the same length", () => {
  const { path, run } = installed();
  for (const word of ["one", "two"]) {
    rewrite(path("dist/mario-cli.js"), () => `(function () { console.log("${word}"); })`);
    expect(run("").stdout).toBe(`${word}\n`);
    expect(fs.existsSync(path("dist/start.cache"))).toBe(true);
  }
});

it("is not used by another binary of Node", () => {
  const { box, run, isKept } = warmed();
  fs.writeFileSync(
    box.path("copy/bin/bundle.js"),
    `process.execPath = ${JSON.stringify(box.path("node"))};\n` +
      fs.readFileSync("bin/bundle.js", "utf8"),
  );
  fs.symlinkSync(process.execPath, box.path("node"));
  expect(run("--version")).toMatchObject(STARTS);
  expect(isKept()).toBe(false);
});

it("is done without, and so is the warm-up, when it cannot be written", () => {
  const { path, run } = installed();
  fs.mkdirSync(path("dist/start.cache"));
  // A start that tried to warm up would now fail.
  fs.rmSync(path("bin/warm-up.js"));
  expect(run("--version")).toMatchObject(STARTS);
  expect(fs.readdirSync(path("dist"))).toHaveLength(6);
});
