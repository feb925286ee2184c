import { describe, expect, it } from "vitest";
import { playOut, reportOn } from "../../src/bot/play";
import { Recording } from "../../src/playthrough/game-file/recording";
import { verify } from "../../src/playthrough/game-file/replay";
import { inFile } from "../../src/support/input-error";
import { runCommand } from "../../src/ui/lines/commands";
import { checkWorld } from "../../src/worlds/checker/check-world";
import { readWorld } from "../../src/worlds/world-file";
import { alwaysHits, marioWins, playWith, worldText } from "../support/play";
import { recordedOn, resumed } from "../support/recorded";

const said = (game, line) => runCommand(line, game).messages.join("\n");
const letters = ({ content }, ...names) =>
  names.map((name) => content.findKind(name).prototype.appearance.letter);

describe("a bad definition is refused with file, line and cause:", () => {
  const many = (count, like) =>
    Array.from({ length: count }, (_, index) => `[kinds.k${index}]/like = "${like}"`).join("/");

  it.each([
    ['[kinds.a]/like = "gomba"', 2, 'unknown model "gomba"; did you mean "goomba"?'],
    ["[kinds.a]/hp = 3", 1, "a needs a model"],
    ["[kinds.a]/like = 3", 2, "like must be a text"],
    ['[kinds.a]/like = "a"', 2, 'these kinds go in a circle: "a" is like "a"'],
    ['[kinds.a]/like = "b"/[kinds.b]/like = "a"', 2, 'circle: "a" is like "b" is like "a"'],
    ['[kinds.a]/like = "b"/[kinds.b]/like = "wall"', 2, 'the model "b" must be defined above'],
    ['[kinds.a]/like = "mario"', 2, "there is only one Mario"],
    ['[kinds.mario]/like = "goomba"', 2, "there is only one Mario"],
    ['[kinds.dirt]/like = "lava"', 2, "it can only be like dirt"],
    ['[kinds.Big_One]/like = "wall"', 1, "lower-case letters, digits and hyphens"],
    ["[kinds]/a = 3", 2, "a kind must be a table"],
    ["kinds = 3", 1, "kinds must be a table"],
    ['[kinds.a]/like = "wall"/hp = 3', 3, 'wall has no "hp"; a kind like it takes name,'],
    ['[kinds.a]/like = "wall"/flies = true', 3, 'wall has no "flies"'],
    ['[kinds.a]/like = "wrench"/heal = 3', 3, 'wrench has no "heal"'],
    ['[kinds.a]/like = "coin"/price = 3', 3, 'coin has no "price"'],
    ['[kinds.a]/like = "wall"/Glyph = "x"', 3, 'wall has no "Glyph"'],
    ['[kinds.a]/like = "goomba"/reach = 0', 3, "reach must be a whole number from 1 to"],
    ['[kinds.a]/like = "goomba"/hit-chance = 50', 3, "must be a chance from 0 to 1, not 50"],
    ['[kinds.a]/like = "goomba"/glyph = "🍄"', 3, "one visible character, one column wide"],
    ['[kinds.a]/like = "goomba"/colour = "teal"', 3, "colour must be one of red,"],
    ['[kinds.a]/like = "goomba"/flies = "yes"', 3, "flies must be true or false"],
    ['[kinds.a]/like = "goomba"/drops = ["coyn"]', 3, 'unknown item "coyn"; did you mean "coin"'],
    ['[kinds.a]/like = "goomba"/drops = ["lava"]', 3, "lava cannot be carried"],
    ['[kinds.a]/like = "key"/letter = "ab"', 3, "letter must be one letter"],
    [
      '[kinds.a]/like = "goomba"/glyph = "s"/[kinds.b]/like = "wall"/glyph = "s"',
      6,
      'the glyph "s" is used twice: by a and by b',
    ],
    ['[kinds.a]/like = "key"/glyph = "s"/[legend]/s = "wall"', 5, 'the glyph "s" is used twice'],
    [
      '[kinds.a]/like = "key"/letter = "x"/[kinds.b]/like = "wrench"/letter = "x"',
      6,
      'the letter "x" is used twice: by a and by b',
    ],
    [many(30, "key"), 59, "more than the limit of 36 kinds of item"],
    [many(201, "wall"), 1, "more than the limit of 200 kinds"],
    ['/edition = "clasic"', 2, 'unknown edition "clasic"; did you mean "classic"?'],
  ])("%#", (lines, line, cause) => {
    const text = `${lines.replaceAll("/", "\n")}\n[[zone]]\nmap = 'm'`;
    const read = () => inFile("w.toml", () => readWorld({ syntax: "toml", text }));
    expect(read).toThrow(`w.toml:${line}:`);
    expect(read).toThrow(cause);
  });
});

it("suggests no kind that is not near", () => {
  const text = '[legend]\nb = "boo"\n[[zone]]\nmap = "m"';
  expect(checkWorld({ syntax: "toml", text }).errors[0].message).toBe('unknown kind "boo"');
});

describe("a file's own kind", () => {
  it("takes what it does not say from its model, also from one above and from [rules]", () => {
    const kinds = [
      ["brute", { like: "koopa", damage: 7, flies: true, verb: "slaps" }],
      ["7", { like: "brute", glyph: "7", hp: 9 }],
    ];
    const game = playWith(kinds, "m7", { "koopa.hit-chance": 1 });
    expect([game.actor("7").hp, game.do("5").messages]).toEqual([
      9,
      ["7 slaps Mario for 7 damage."],
    ]);
  });

  it("wins over a built-in glyph, and leaves one that it only inherits", () => {
    const kinds = { ghost: { like: "koopa", glyph: "g" }, twin: { like: "bowser" } };
    const { actors } = playWith(kinds, "m.gB").view();
    expect(actors.map(({ kind }) => kind)).toEqual(["ghost", "bowser"]);
  });

  it("wins over a built-in name, also in what the game breeds", () => {
    const kinds = { goomba: { like: "goomba", hp: 77 } };
    const game = playWith(kinds, "m_g_+", { "sprout.spawn-chance": 1, "goomba.leave-chance": 0 });
    expect(
      game
        .do("5")
        .view()
        .actors.map(({ hp }) => hp),
    ).toEqual([77, 77]);
  });

  it("wins over a built-in letter, and without one gets the first that is free", () => {
    const kinds = { wand: { like: "key", letter: "w" }, "big-key": { like: "key" } };
    expect(letters(playWith(kinds, "m"), "wand", "wrench", "key", "big-key")).toEqual([..."wrki"]);
    expect(letters(playWith({ key: { like: "key", name: "Pass" } }, "m"), "key")).toEqual(["k"]);
  });

  it("is sold only if the file gives it a price", () => {
    const kinds = { club: { like: "wrench" }, tea: { like: "super-mushroom", price: 5 } };
    expect(playWith(kinds, "mO").ids.filter((id) => id.startsWith("buy:"))).toEqual(
      ["wrench", "super-mushroom", "power-star", "bottle", "tea"].map((kind) => `buy:${kind}`),
    );
  });

  it("drops what it is given, and flies if it is told to", () => {
    const kinds = {
      bat: { like: "bowser", glyph: "x", flies: true, drops: ["gem", "gem"] },
      gem: { like: "coin", glyph: "%", value: 70 },
    };
    expect(playWith(kinds, "mx", marioWins).do("6 6 gg").view().coins).toBe(140);
    const chase = playWith(kinds, ".M#x", { "bowser.hit-chance": 0 }).do("6 4 4");
    expect(chase.picture).toBe("Mx#.");
    expect(said(chase, "look bat")).toContain("Bat: like bowser; flies; drops gem.");
  });

  it("tells its harm in its own words", () => {
    const kinds = { spikes: { like: "lava", glyph: "x", verb: "prick", damage: 100 } };
    const game = playWith(kinds, "mx");
    expect(game.label("6")).toMatch(/^Walk east onto the spikes \(prick for 100\) - DANGER/);
    expect(game.do("6").messages).toEqual([
      "The spikes prick Mario for 100 damage.",
      "Mario is killed by spikes. Game over.",
    ]);
  });

  it("is in help and look, and speaks its lines", () => {
    const sniper = { like: "goomba", name: "Sniper", glyph: "s", about: "aims", reach: 4 };
    const rules = { "speech.chance": 1, "speech.every": 1, "goomba.leave-chance": 0 };
    const game = playWith({ sniper: { ...sniper, lines: ["Bang."] } }, "m#s", rules);
    expect(said(game, "help")).toMatch(/^s {2}Sniper +aims$/m);
    expect(said(game, "look sniper")).toContain("from up to 4 tiles in a clear line");
    expect(game.do("5").messages).toEqual(['Sniper: "Bang."']);
    expect(said(playWith({}, "m.B"), "look bowser")).toContain("he needs 1 hit");
  });

  it("is saved, resumed and undone, even one named 1-up", () => {
    const kinds = { "1-up": { like: "super-mushroom", bonus: 1 }, imp: { like: "goomba" } };
    const legend = { "@": ["mario", "1-up", "1-up"], i: "imp" };
    const { game, file } = recordedOn("@_.i", { kinds, legend });
    game.step("pickup:1-up");
    const before = game.sum();
    game.step("consume:1-up");
    game.saveSnapshot();
    expect(verify(new Recording(file.text))).toBeUndefined();
    const again = resumed(file.text);
    expect([again.sum(), again.view().mario.maxHp]).toEqual([game.sum(), 101]);
    again.undo();
    expect(again.sum()).toBe(before);
  });

  it.each([
    [{ like: "wall", "jump-chance": 0 }, "m$%kP", "no way leads to the key"],
    [{ like: "wall", "jump-chance": 0.1 }, "m$%kP", undefined],
    [{ like: "lava", damage: 100 }, "m$%kP", "costs 100 HP in thing"],
    [{ like: "goomba", drops: ["key"] }, "m$%P", undefined],
    [{ like: "bowser", drops: [] }, "m$%P", "no key"],
    [{ like: "peach" }, "m$k%", undefined],
  ])("is judged by the checker: %j", (thing, picture, finding) => {
    const text = worldText(picture, { kinds: { thing: { ...thing, glyph: "%" } } });
    expect(checkWorld({ syntax: "toml", text }).errors.map(({ message }) => message)).toEqual(
      finding ? [expect.stringContaining(finding)] : [],
    );
  });

  it("is used by the bot", () => {
    const kinds = {
      gem: { like: "coin", glyph: "%", value: 30 },
      club: { like: "wrench", price: 30, damage: 500 },
      pass: { like: "key" },
      thief: { like: "piranha-plant", drops: ["pass"], damage: 30, hp: 500 },
    };
    const game = playWith(kinds, "Om.%..t.P", alwaysHits, { t: "thief" });
    expect(playOut(game, "wrench")).toEqual(
      expect.arrayContaining(["pickup:gem", "buy:club", "pickup:pass"]),
    );
    expect(reportOn(game).outcome).toBe("won");
  });
});

it("does not call a strong kind weak after its model", () => {
  const game = playWith({ brute: { like: "goomba", glyph: "s", damage: 100 } }, "m#s#g");
  expect(said(game, "look brute")).toContain("Brute: soon wanders off.");
  expect(said(game, "look goomba")).toContain("Goomba: weak, and soon wanders off.");
});
