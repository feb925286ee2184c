import { execSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { expect, it } from "vitest";
import { installed } from "../support/installed";

it("plays from its tarball, outside the checkout, as a command and as a library", () => {
  // A copy is packed, because packing builds, and other tests are running the build that is here.
  const copy = installed();
  const { box } = copy;
  copy.run("--version");
  expect(readdirSync(copy.path("dist"))).toContain("start.cache");
  const shell = (command, cwd) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });
  shell("npm pkg delete scripts", box.path("copy"));
  const [{ filename, files }] = JSON.parse(
    shell("npm pack --json --pack-destination ..", box.path("copy")),
  );
  shell(`tar -xzf ${filename}`, box.folder);
  expect(readdirSync(box.path("package/dist")).sort()).toEqual([
    "LICENSES.txt",
    "library.d.ts",
    "library.js",
    "mario-cli.js",
    "page.html",
  ]);
  for (const { path } of files) {
    const text = readFileSync(box.path(`package/${path}`), "utf8");
    expect(text, path).not.toContain(`${process.cwd()}/src`);
    expect(text, path).not.toContain(`${process.cwd()}/dist`);
    expect(text, path).not.toContain(box.folder);
  }

  const run = (...args) =>
    spawnSync(process.execPath, ["package/bin/mario-cli.js", ...args], {
      cwd: box.folder,
      env: box.env,
      encoding: "utf8",
    });
  expect(run("demo", "--quiet")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(", 0 failed"),
  });
  expect(run("simulate", "--map", "random", "--seeds", "1..8", "--jobs", "2").stdout).toContain(
    "of 8 games",
  );
  expect(run("web", "--out", "page.html")).toMatchObject({ status: 0, stderr: "" });
  followTheLibrarysManual(box);
});

/** In an empty project that has only the unpacked package and vitest. */
function followTheLibrarysManual(box) {
  mkdirSync(box.path("project/node_modules"), { recursive: true });
  symlinkSync(box.path("package"), box.path("project/node_modules/mario-cli"), "junction");
  symlinkSync(resolve("node_modules/vitest"), box.path("project/node_modules/vitest"), "junction");
  box.write("project/package.json", '{ "type": "module" }');
  const manual = readFileSync(box.path("package/docs/library.md"), "utf8");
  const examples = [...manual.matchAll(/^```[jt]s\n(\/\/ (\S+)\n[^]*?)^```/gm)];
  for (const [, code, name] of examples) box.write(`project/${name}`, code);
  const node = (script, args) => {
    const options = { cwd: box.path("project"), env: box.env, encoding: "utf8" };
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [script, ...args.split(" ")],
      options,
    );
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  };

  const strict = "--strict --checkJs --noEmit --module nodenext --lib es2023";
  node(
    resolve("node_modules/typescript/bin/tsc"),
    `${strict} --skipLibCheck bot.mjs road.ts world.test.ts`,
  );
  expect(node("node_modules/vitest/vitest.mjs", "run --no-color --pool threads")).toMatch(
    /Tests +1 passed/,
  );
  expect(
    node(box.path("package/bin/mario-cli.js"), "simulate --bot bot.mjs --map puzzle-1 --seeds 1"),
  ).toContain("Won 1 of 1 game");
}

it("says so when it was installed without its build", () => {
  const { path, run } = installed();
  rmSync(path("dist"), { recursive: true });
  expect(run("--version")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^mario-cli: .* is missing; install the game again.*\n$/),
  });
});
