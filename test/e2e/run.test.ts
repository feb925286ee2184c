import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { SHORT_RUN } from "../adventure/run-support";
import { sandbox } from "../support/program";

it("plays the same run by command, by map and as a generated level", () => {
  const box = sandbox();
  const [frame] = box.frames("adventure --seed pear --hero luigi --rank 2");
  expect(frame).toMatchObject({
    level: { number: 1, name: expect.any(String) },
    mario: { badges: [] },
  });
  expect(box.frames("--map adventure --seed pear --hero Luigi --rank 2")).toEqual([frame]);
  box.write(
    "level.toml",
    box.run("generate --map adventure --seed pear --hero luigi --rank 2").stdout,
  );
  expect(box.frames("--map level.toml")[0].rows).toEqual(frame.rows);
  expect(box.frames("")[0].edition).toBe("classic");
});

it("records a run as a script and as one game file, which outlives the run's file", () => {
  const box = sandbox();
  box.write("short.toml", SHORT_RUN);
  const [line] = box.frames(
    "simulate --map short.toml --depth 1 --seeds 3 --hero wario --rank 2 --record out",
  );
  expect(line).toMatchObject({
    outcome: "won",
    level: 3,
    hero: "wario",
    badges: expect.any(Array),
    coins: expect.any(Number),
  });
  const script = readFileSync(box.path("out/3.txt"), "utf8");
  expect(script).toMatch(/^hero wario\nrank 2$/m);
  expect(box.run("demo --quiet out/3.txt").stdout).toContain("1 passed");

  const ids = [...script.matchAll(/^(wait|[a-z]+:[\w-]+)(?: x(\d+))?/gm)].flatMap(
    ([, id, times = 1]) => Array(Number(times)).fill(id),
  );
  const lines = (some) => `${some.join("\n")}\n`;
  box.run(
    "--map short.toml --seed 3 --hero wario --rank 2 --json --record game.jsonl",
    lines(ids.slice(0, -5)),
  );
  box.write("short.toml", "gone");
  expect(box.frames("resume game.jsonl", lines(ids.slice(-5))).at(-1).outcome).toBe("won");
  expect(box.run("replay game.jsonl --verify").status).toBe(0);
});

it.each([
  ["adventure --hero lugi", 'did you mean "luigi"?'],
  ["adventure --rank 7", "ranks 1 to 6"],
  ["adventure --rank x", "--rank"],
  ["--hero luigi", "run"],
  ["generate --map adventure --level 99", "--level"],
  ["generate --level 2", "--level is for a run"],
  ["solve adventure", "is a whole run"],
])("%s exits with 2 and one message", (args, cause) => {
  const { status, stdout, stderr } = sandbox().run(args);
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toContain(cause);
});
