import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { jsonLines, sandbox } from "../support/program";

const ROOM = `edition = "adventure"\ngoal = "flag"\n[[zone]]\nmap = "m.>"`;
const isWindows = process.platform === "win32";

describe("a script of a world file", () => {
  function project() {
    const box = sandbox();
    for (const folder of ["old/worlds", "old/scripts"])
      mkdirSync(box.path(folder), { recursive: true });
    box.write("old/worlds/room.toml", ROOM);
    const runIn = (folder, args) =>
      execFileSync(process.execPath, box.argv(args), {
        cwd: box.path(folder),
        env: box.env,
        encoding: "utf8",
      });
    return { ...box, runIn };
  }

  it.each(["win.txt", "worlds/win.txt", "scripts/win.txt"])(
    "from solve, saved as %s, plays after its project has moved",
    (name) => {
      const box = project();
      const script = box.runIn("old", ["solve", box.path("old/worlds/room.toml")]);
      expect(script).toContain("\nmap worlds/room.toml\n");
      box.write(`old/${name}`, script);
      renameSync(box.path("old"), box.path("new"));
      expect(box.run(`demo --quiet new/${name}`).stdout).toContain("1 passed");
    },
  );

  it("from solve, saved outside the project, plays from the folder where it was solved", () => {
    const box = project();
    box.write("win.txt", box.runIn("old", "solve worlds/room.toml"));
    expect(box.runIn("old", "demo --quiet ../win.txt")).toContain("1 passed");
  });

  it("from simulate plays after its project has moved", () => {
    const box = project();
    const [map, record] = ["old/worlds/room.toml", "old/scripts"].map(box.path);
    box.run(["simulate", "--seeds", "1", "--map", map, "--record", record]);
    renameSync(box.path("old"), box.path("new"));
    expect(box.run("demo --quiet new/scripts/1.txt").stdout).toContain("1 passed");
  });
});

describe.skipIf(isWindows)("an interrupted simulation", () => {
  it.each([
    ["SIGINT", 1, ["1", "2"]],
    ["SIGTERM", 2, ["1", "2", "5", "6", "7", "8"]],
  ])("keeps every finished game after %s with %i jobs", async (signal, jobs, seeds) => {
    const box = sandbox();
    box.write("room.toml", ROOM);
    box.write(
      "bot.mjs",
      `export default async (game) => {
        // Seed 3 never ends, but each of its turns is within the time limit.
        if (game.frame().seed !== "3") return "move:e";
        await new Promise((done) => setTimeout(done, 1000));
        return "wait";
      };`,
    );
    const child = box.start(
      `simulate --map room.toml --bot bot.mjs --seeds 1..8 --jobs ${jobs} --json --record out`,
    );
    let stdout = "";
    child.stdout.on("data", (text) => (stdout += text));
    const scripts = seeds.map((seed) => `${seed}.txt`);
    await vi.waitFor(() => expect(readdirSync(box.path("out")).sort()).toEqual(scripts), 100_000);
    child.kill(signal);
    expect(await once(child, "close")).toEqual([null, signal]);
    expect(jsonLines(stdout).map(({ seed }) => seed)).toEqual(seeds);
    const demo = box.run(["demo", "--quiet", ...scripts.map((name) => `out/${name}`)]);
    expect(demo.stdout).toContain(`${seeds.length} passed`);
  });

  it("of a built-in strategy has a line for each script", async () => {
    const box = sandbox();
    const child = box.start("simulate --seeds 1..1000000 --jobs 1 --json --record out");
    let stdout = "";
    child.stdout.on("data", (text) => (stdout += text));
    await once(child.stdout, "data");
    child.kill("SIGINT");
    await once(child, "close");
    const names = jsonLines(stdout).map(({ seed }) => `${seed}.txt`);
    expect(readdirSync(box.path("out")).sort()).toEqual(names.sort());
  });
});

describe.skipIf(isWindows)("a named pipe", () => {
  const CAUSE = "not a regular file";
  function withPipe(name) {
    const box = sandbox();
    mkdirSync(box.path("games"));
    box.write("room.toml", ROOM);
    execFileSync("mkfifo", [box.path(name)]);
    return box;
  }

  it("in games/ is listed as a game that cannot be opened, and can be removed", () => {
    const box = withPipe("games/odd.jsonl");
    expect(box.frames("saves")).toMatchObject([{ id: "odd", fault: expect.stringMatching(CAUSE) }]);
    for (const command of ["resume odd", "resume --recover odd", "replay odd"])
      expect(box.run(command)).toMatchObject({ status: 2, stderr: expect.stringMatching(CAUSE) });
    expect(box.run("saves --remove odd").status).toBe(0);
    expect(existsSync(box.path("games/odd.jsonl"))).toBe(false);
  });

  it("that a link leads to, or that is named like a link, stops no list", () => {
    const box = withPipe("games/odd.link");
    box.write("games/other.link", box.path("games/odd.link"));
    expect(box.run("saves").stdout).toMatch(/other .*cannot be opened/);
    expect(box.run("resume").stderr).toContain("no unfinished game");
  });

  it.each([
    ["scores.jsonl", "scores", ""],
    ["scores.jsonl", "--map room.toml --record g.jsonl", "6\n6\n"],
    ["settings.toml", "--map room.toml", ""],
    ["games/1.txt", "simulate --seeds 1 --record games", ""],
  ])("as %s is named by %j", (name, command, input) => {
    expect(withPipe(name).run(command, input).stderr).toContain(CAUSE);
  });

  it("as a live process's lock holds the game like any lock", () => {
    const box = withPipe(`g.jsonl.lock.${process.pid}`);
    box.run("--seed 1 --record other.jsonl", "6\n");
    renameSync(box.path("other.jsonl"), box.path("g.jsonl"));
    expect(box.run("resume g.jsonl").stderr).toContain("in use by another mario-cli");
  });

  it("that the user names is still read", () => {
    const box = withPipe("pipe");
    box.run("--seed 1 --record g.jsonl", "6\n");
    const writer = spawn("cp", [box.path("g.jsonl"), box.path("pipe")]);
    onTestFinished(() => void writer.kill());
    expect(box.run("replay --verify pipe").stdout).toContain("verified");
  });
});
