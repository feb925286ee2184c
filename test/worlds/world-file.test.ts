import { describe, expect, it } from "vitest";
import { inFile } from "../../src/support/input-error";
import { readWorld } from "../../src/worlds/world-file";
import { TestGame } from "../support/play";

const toml = (text) => inFile("w", () => readWorld({ syntax: "toml", text }));
const grid = (text) => inFile("w", () => readWorld({ syntax: "grid", text }));
const start = (plan) => new TestGame(plan, "1");
const ZONE = "\n[[zone]]\nmap = 'm.'";

describe("a grid", () => {
  it("takes every glyph without a legend", () => {
    const row = "m._#+tTCLHAgKFDYBOP$w^*kfbv";
    expect(start(grid(row)).picture).toBe(row);
  });

  it("reads Y as a pipe with its plant, and M as a tall Mario", () => {
    const game = start(grid("MY"));
    expect([game.statuses, game.view().tileAt({ x: 1, y: 0 }).ground.kind]).toEqual([
      ["tall"],
      "warp-pipe",
    ]);
  });

  it.each([
    ["_....", "m...."],
    ["..#..", ".m#.."],
    ["_.K._", "m.K._"],
    ["....\n....", ".m.. ...."],
  ])("places a missing Mario in %j", (text, picture) => {
    expect(start(grid(text)).picture).toBe(picture);
  });

  it.each(["m.\r\n.K\r\n", "\n\n  m.  \n  .K\t\n\n", "m.\n.K"])("is the same as %j", (text) => {
    expect(start(grid(text)).picture).toBe("m. .K");
  });

  it.each([
    ["m..\n..\n...", "w:2:3: rows of unequal length: this one has 2 tiles, not 3"],
    ["m.\n.G", 'w:2:2: unknown glyph "G"; did you mean "g"?'],
    ["m.\n\n..", "w:2:1: a blank line inside the map"],
    ["m.\n.M", "w:2:2: two Marios"],
    ["m\x1b", 'w:1:2: unknown glyph "\ufffd" (U+001B)'],
    ["[[zone]]\nmap = 'm'", "must end in .toml"],
    ["##", "w:1:1: there is no Mario, and no free floor or dirt"],
    [" \n", "w:1:1: the map is empty"],
  ])("refuses %j", (text, message) => {
    expect(() => grid(text)).toThrow(message);
  });
});

describe("a TOML world", () => {
  it("has names, rules and a legend whose kinds may be in any case", () => {
    const game = start(
      toml(`[rules]\nmario.hp = 150\n[legend]\n"@" = ["Floor", "MARIO", "super-mushroom"]
        [[zone]]\nname = "Meadow"\nmap = '''\n  .@\n  '''`),
    );
    expect([game.view().zone, game.hp, game.do("em 4").picture]).toEqual(["Meadow", 150, "M_"]);
  });

  it("keeps control characters out of names", () => {
    expect(toml(`name = "a\\u001b[2Jb\\u009b"${ZONE}`).name).toBe("a\ufffd[2Jb\ufffd");
  });

  it.each([
    ["[rules]\nmario.hpp = 1", 'w:2:1: unknown rule "mario.hpp"; did you mean "mario.hp"?'],
    ["[rules]\nwall.jump-chance = 1.5", "w:2:1: wall.jump-chance must be a chance from 0 to 1"],
    ["[rules]\nwall.jump-chance = nan", "must be a chance from 0 to 1, not NaN"],
    ["[rules.koopa]\n\nhp = 0", "w:3:1: koopa.hp must be a whole number from 1"],
    ["[rules]\nmario.hp = 1.5", "not 1.5"],
    ['[rules]\nmario.hp = "9"', "not a text in quotes"],
    ['[legend]\nx = ["floor", "kopa"]', 'w:2:15: unknown kind "kopa"; did you mean "koopa"?'],
    ['[legend]\nx = ["floor", "wall"]', "two grounds on one tile"],
    ['[legend]\nx = ["toad", "koopa"]', "two actors on one tile"],
    ['[legend]\nx = ["warp-pipe", "toad"]', "only Mario or its plant may stand on a pipe"],
    ['[legend]\nx = ["mushroom"]', 'did you mean "super-mushroom"?'],
    ['[legend]\nx = ["sign"]', "a sign needs a text"],
    ['[legend]\nxx = ["floor"]', "a legend key must be one visible character"],
    ['nmae = "x"', 'w:1:1: unknown key "nmae"; did you mean "name"?'],
    ["name = ", "w:1:8: not valid TOML"],
    ['name =\u00a0"x"', "(U+00A0) is not a plain space"],
    ["name = \u201cx\u201d", "(U+201C) is not a plain space"],
    ["[[zone]]\nmap = '''\n..\n.%\n'''", 'w:4:2: unknown glyph "%"'],
    ["[[zone]]\nmap = 'm'", "w:4:8: two Marios"],
  ])("refuses %j", (text, message) => {
    expect(() => toml(text + ZONE)).toThrow(message);
  });
});

describe("a limit", () => {
  const zones = (count, map = ".") => `[[zone]]\nmap = '''\n${map}\n'''\n`.repeat(count);
  const full = `${"+".repeat(500)}\n`.repeat(499) + "+".repeat(499);

  it.each([
    ["500 by 500", (over) => grid(".".repeat(500 + over))],
    ["500 by 500", (over) => grid(".\n".repeat(500 + over))],
    ["16 zones", (over) => toml(zones(16 + over))],
    ["250000 trees", (over) => toml(zones(1, `${full}m`) + zones(1, over ? "+" : "."))],
    ["100 items", (over) => toml(`legend.x = [${'"coin",'.repeat(100 + over)}]${ZONE}`)],
    ["100 characters", (over) => toml(`name = "${"é".repeat(100 + over)}"${ZONE}`)],
    ["400 characters", (over) => toml(`description = "${"x".repeat(400 + over)}"${ZONE}`)],
    ["1000000000", (over) => toml(`rules.mario.hp = ${1e9 + over}${ZONE}`)],
  ])("of %s holds to the last", (limit, read) => {
    expect(() => read(0)).not.toThrow();
    expect(() => read(1)).toThrow(`limit of ${limit}`);
  });
});
