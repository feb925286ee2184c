import { execSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { expect, it } from "vitest";
import { installed } from "../support/installed";

it("plays from its tarball, outside the checkout", () => {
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
  expect(readdirSync(box.path("package/dist")).sort()).toEqual(["LICENSES.txt", "mario-cli.js"]);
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
});

it("says so when it was installed without its build", () => {
  const { path, run } = installed();
  rmSync(path("dist"), { recursive: true });
  expect(run("--version")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^mario-cli: .* is missing; install the game again.*\n$/),
  });
});
