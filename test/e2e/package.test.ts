import { execSync, spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { expect, it } from "vitest";
import { sandbox } from "../support/program";

it("plays from its tarball, outside the checkout", () => {
  const box = sandbox();
  // A copy is packed, because packing builds, and other tests are running the build that is here.
  for (const part of ["bin", "dist", "maps", "demos", "package.json"]) {
    cpSync(part, box.path(`copy/${part}`), { recursive: true });
  }
  const shell = (command, cwd) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });
  shell("npm pkg delete scripts", box.path("copy"));
  const [{ filename }] = JSON.parse(
    shell("npm pack --json --pack-destination ..", box.path("copy")),
  );
  shell(`tar -xzf ${filename}`, box.folder);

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
