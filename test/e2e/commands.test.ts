import { mkdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { playOut } from "../../src/bot/play";
import { bundledGame } from "../support/bundled";
import { sandbox, SAVED_FORMS } from "../support/program";
import { scaled } from "../support/properties";

describe("demo", () => {
  it("passes every bundled script from any folder", () => {
    const { status, stdout } = sandbox().run("demo --quiet");
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/^(ok .*\n){16,}\d+ passed, 0 failed\n$/),
    ]);
  });

  it("prints the game, and fails a wrong expectation by file and line", () => {
    const box = sandbox();
    mkdirSync(box.path("ci"));
    box.write("ci/w.txt", "m.#");
    box.write("ci/bad.txt", "map w.txt\n6\nexpect hp 7\n");
    const { status, stdout } = box.run("demo trade ci/bad.txt");
    expect(status).toBe(1);
    expect(stdout).toContain("\n.m#\n");
    expect(stdout).toMatch(/FAIL ci\/bad.txt:3: expected hp 7, found 100\n1 passed, 1 failed\n$/);
  });

  it.each(SAVED_FORMS)("reads a script with %s", (_name, save) => {
    const box = sandbox();
    box.write("s.txt", save(readFileSync("demos/win-tutorial.txt", "utf8")));
    expect(box.run("demo --quiet s.txt").stdout).toContain("1 passed, 0 failed");
  });
});

describe("simulate", () => {
  it("writes the same lines for any number of jobs, and ranges join", () => {
    const { run } = sandbox();
    const lines = (flags) => run(`simulate --json ${flags}`).stdout;
    // A thread takes four seeds at a time, so fewer than five would start only one.
    const [middle, last] = [scaled(5), Math.max(5, scaled(14))];
    const whole = lines(`--seeds 1..${last} --jobs 1`);
    expect(whole).toMatch(/^\{"seed":"1","outcome":"won","turns":\d+,"cause":null\}\n/);
    expect(lines(`--seeds 1..${last} --jobs 3`)).toBe(whole);
    expect(lines(`--seeds 1..${middle}`) + lines(`--seeds ${middle + 1}..${last}`)).toBe(whole);
  });

  it("sums up wins, lengths and causes of death", () => {
    expect(sandbox().run("simulate --seeds 1..8 --strategy rush").stdout).toMatch(
      /Won 0 of 8 games[^]*Game lengths.*\n +1-25 +\d+ +#+[^]*Causes of death:\n +piranha-plant +\d/,
    );
  });

  it.each(["random", "w.txt"])("records scripts that play the games again on %s", (map) => {
    const box = sandbox();
    box.write("w.txt", "m.kP");
    box.run(`simulate --seeds 1..2 --map ${map} --record out`);
    expect(box.run("demo --quiet out/1.txt out/2.txt").stdout).toContain("2 passed, 0 failed");
  });
});

describe("worlds", () => {
  it("are listed", () => {
    const names = sandbox().run("maps").stdout.match(/^\S+/gm);
    expect(names).toEqual([
      "classic",
      "garden",
      "gauntlet",
      "outpost",
      "tutorial",
      "tutorial-2",
      "random",
      "adventure",
      "quest",
    ]);
  });

  it("are generated as a file that plays the same game", () => {
    const box = sandbox();
    box.write("w.toml", box.run("generate --seed pear").stdout);
    const frames = (map) => box.frames(`--seed pear --map ${map}`, "5\n".repeat(40));
    expect(frames("w.toml")).toEqual(frames("random"));
    expect(box.run("check w.toml")).toMatchObject({ status: 0, stdout: "w.toml: ok\n" });
  });

  it("are checked with the row quoted, and can be played though unwinnable", () => {
    const box = sandbox();
    box.write("typo.txt", "m$kP\n..%.");
    box.write("sandbox.txt", "m$k");
    const { status, stdout } = box.run("check typo.txt sandbox.txt");
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^typo.txt:2:3: error: unknown glyph.*\n {2}\| \.\.%\.\n {2}\| {3}\^\n[^]*no Peach/,
    );
    expect(box.run("--map sandbox.txt").status).toBe(0);
  });

  it("end with a line to share if they are daily, also after a resume", () => {
    const box = sandbox();
    const seed = "2026-01-02";
    box.write("clock.cjs", `Date.prototype.toISOString = () => "${seed}T12:00:00.000Z";`);
    box.run("--daily --record g.jsonl", "", { NODE_OPTIONS: "--require ./clock.cjs" });
    const actions = playOut(bundledGame("random", seed), "rush");
    expect(box.run("resume g.jsonl", actions.join("\n")).stdout).toMatch(
      new RegExp(`^mario-cli daily ${seed}: .*, ${actions.length} turns, 0 undos$`, "m"),
    );
  });

  it.each(["Pacific/Kiritimati", "Pacific/Pago_Pago"])("are daily by the UTC date in %s", (TZ) => {
    const box = sandbox();
    const today = () => new Date().toISOString().slice(0, 10);
    const [before, [first], after] = [today(), box.frames("--daily", "", { TZ }), today()];
    expect([before, after]).toContain(first.seed);
    expect(first).toEqual(box.frames(`--map random --seed ${first.seed}`)[0]);
  });
});
