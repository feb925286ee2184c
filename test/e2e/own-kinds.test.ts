import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { worldText } from "../support/play";
import { sandbox } from "../support/program";
import { withSortedKeys } from "../support/recorded";

const WORLD = worldText("m!H.$ ##### ....s", {
  rules: { "speech.chance": 0 },
  kinds: {
    "1-up": { like: "super-mushroom", glyph: "!" },
    sniper: { like: "piranha-plant", glyph: "s", reach: 4 },
  },
});

function boxWithWorld() {
  const box = sandbox();
  box.write("w.toml", WORLD);
  return box;
}

describe("a JSON frame", () => {
  it("has a file's kinds, the ground, and the harm of each choice", () => {
    const [{ rows, ground, actors, items, menu, played }] = boxWithWorld().frames("--map w.toml");
    expect([rows, ground, played]).toEqual([
      ["m!H.$", "#####", "....s"],
      ["..H..", "#####", "....C"],
      [],
    ]);
    expect([...actors, ...items].map(({ kind }) => kind)).toEqual(["sniper", "1-up", "coin"]);
    expect(Object.fromEntries(menu.map(({ id, harm }) => [id, harm]))).toEqual({
      "move:e": 0,
      "jump:se": 20,
      "jump:s": 20,
      wait: 0,
      reset: 0,
    });
  });

  it("lists the turns that its line played, and a hint as data", () => {
    const input = "travel fountain\nhint\nwait\nundo\n";
    const [, travel, hint, wait, undo] = boxWithWorld().frames("--map w.toml", input);
    const moved = [{ type: "moved", direction: "e" }];
    expect(travel.played).toEqual(
      [1, 2].map((turn) => ({ turn, action: "move:e", events: moved })),
    );
    expect([travel.events, hint.events, hint.played, undo.played]).toEqual([moved, moved, [], []]);
    expect(hint.hint).toEqual({ id: "move:w", why: expect.stringContaining("mushroom") });
    expect([wait.played, wait.hint]).toEqual([
      [{ turn: 3, action: "wait", events: [] }],
      undefined,
    ]);
  });
});

it("resumes and verifies a game with a 1-up, after a JSON tool has sorted its keys", () => {
  const box = boxWithWorld();
  box.run("--map w.toml --record g.jsonl", "6\ng1\n");
  box.write("g.jsonl", withSortedKeys(readFileSync(box.path("g.jsonl"), "utf8")));
  expect(box.frames("resume g.jsonl", "e1\n").map(({ mario }) => mario.maxHp)).toEqual([100, 150]);
  expect(box.run("replay g.jsonl --verify").stdout).toContain("all 3 turns match");
});

it("refuses a bad kind with its file and line", () => {
  const box = sandbox();
  box.write("w.toml", WORLD.replace("reach", "range"));
  expect(box.run("--map w.toml")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^mario-cli: w.toml:3:\d+: piranha-plant has no "range"/),
  });
});
