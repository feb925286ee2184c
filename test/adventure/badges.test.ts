import { describe, expect, it } from "vitest";
import { inventoryText } from "../../src/ui/wording/descriptions/state";
import { adventure } from "./support";

/** Mario wears these from the start. `m` must be on the map. */
function wearing(names, picture, options) {
  const game = adventure(picture, options);
  const { mario, content } = game.world;
  for (const name of names.split(" "))
    mario.gainEffect(content.items.get(`${name}-badge`).prototype.effect);
  return game;
}

const badgesOf = (game) => game.view().mario.badges.map(({ name }) => name);
const legend = { 1: ["quake-badge"], 2: ["boots-badge"] };

const lettered = adventure("m.")
  .content.kinds.map(({ prototype }) => prototype)
  .filter(({ effect, appearance }) => effect?.slot === "badge" && appearance.letter)
  .map(({ effect }) => effect);

describe("a badge", () => {
  it("is one of twenty, if it has a letter", () => {
    expect(lettered).toHaveLength(20);
  });

  it("has a rule that a line of the shop can hold", () => {
    expect(lettered.filter(({ about }) => about.length > 48)).toEqual([]);
  });

  it("is put on when picked up, and the others of its zone go", () => {
    const game = adventure("m1.2^", { legend }).do("6");
    expect(game.label("gq")).toContain("shoves all around it");
    game.do("gq");
    expect([game.picture, badgesOf(game)]).toEqual([".m..^", ["quake"]]);
    expect([game.carried, game.statuses]).toEqual([[], []]);
    expect(inventoryText(game.view()).at(-1)).toMatch(/^Quake Badge: a leap to an empty tile/);
  });

  it("is sold once, and leaves those on the ground", () => {
    const head = `[kinds.boots-badge]\nlike = "boots-badge"\nprice = 5`;
    const game = adventure("Om1", { legend, head, rules: { "mario.coins": 12 } });
    expect(game.label("po")).toContain("($5; spiked enemies can be stomped");
    game.do("po");
    expect([game.picture, badgesOf(game), game.coins]).toEqual(["Om@", ["boots"], 7]);
    expect(game.ids).not.toContain("buy:boots-badge");
  });

  it("is not offered to one who has it", () => {
    expect(wearing("quake", "m1", { legend }).do("6").ids).not.toContain("pickup:quake-badge");
  });

  it("outlasts a hit", () => {
    const game = wearing("quake", "mg").do("5");
    expect([game.hp, badgesOf(game)]).toEqual([2, ["quake"]]);
  });

  it("must be named in the legend", () => {
    expect(() => adventure("m@")).toThrow('"@"');
  });
});

describe("the picture", () => {
  it.each([
    ["quake", "m..S:", "a6", "..m.:"],
    ["punt", "m.K.S.", "a6", ".m...D"],
    ["skewer", "m.gS", "a6", "..m."],
    ["boots", "m.S", "a6", "..m"],
    ["pounce", "m...:g", "6 a6 a6", "....:m"],
    ["vault", "mT...", "a6 a6", ".T..m"],
    ["domino", "mSSS:", "6", "m.SS:"],
    ["crush", "mS#", "6", "m.#"],
    ["boomerang", "mD.S.", "6", "mD..."],
    ["splash", "mD...# ####S#", "6", "m...D# ####.#"],
    ["boomerang", "mr..", "6", "m.r."],
    ["fuse", "mo..=", "6", "m...."],
    ["tempo", "SmS:", "6", "Sm.:"],
    ["thorn", "SmS", "5", ".m."],
    ["magnet", "m.$", "6", ".m."],
    ["quake domino", "m..SS:", "a6", "..m.S:"],
    ["punt boomerang", "m.K.S.", "a6", ".mD..."],
    ["boots skewer", "m.SS", "a6", "..m."],
  ])("with %s: %s, %s, %s", (names, picture, choices, after) => {
    expect(wearing(names, picture).do(choices).picture).toBe(after);
  });
});

describe("hearts", () => {
  it.each([
    ["tempo", "SmS:", "6"],
    ["bunker", "mo#", "6 5 5"],
    ["hover", "T:m...", "5 a6"],
  ])("are kept with %s in %s, and not without", (name, picture, choices) => {
    const hearts = [wearing(name, picture), adventure(picture)].map((game) => game.do(choices).hp);
    expect(hearts).toEqual([3, 2]);
  });

  it("are still bitten with hover", () => {
    expect(wearing("hover", "m..S").do("a6").hp).toBe(2);
  });

  it("come back with heart, one for a chain of three", () => {
    const game = wearing("heart", "Sm.g.g.g.g", { rules: { "enemies.wake-range": 1 } }).do("5");
    expect(["a6", "a6", "a6", "a6"].map((leap) => game.do(leap).hp)).toEqual([2, 2, 3, 3]);
  });

  it("are guarded by a power-up for one whole turn", () => {
    const game = wearing("guard", "S..mf..S").do("6 e");
    expect(game.forecast("wait").harm).toBe(0);
    expect([game.do("5").hp, game.statuses]).toEqual([3, []]);
    expect(game.do("5").hp).toBe(2);
  });

  it.each([
    [15, "playing", 0],
    [14, "lost", 14],
  ])("are ransomed, the last only: $%i leaves him %s", (coins, outcome, left) => {
    const game = wearing("ransom", "SmS", { rules: { "mario.coins": coins } }).do("5*3");
    expect([game.outcome, game.coins]).toEqual([outcome, left]);
  });
});

it("ember gives fire for a chain of two", () => {
  const game = wearing("ember", "m.g.g");
  expect([game.do("a6").statuses, game.do("a6").statuses]).toEqual([[], ["fiery"]]);
});

it("crush spares one that has room and does not move", () => {
  expect(wearing("crush", "mx....").do("6").actor("fuzzy")).toBeDefined();
});

it("thorn can win a room", () => {
  expect(wearing("thorn", "mS", { goal: "clear" }).do("5").outcome).toBe("won");
});

it("badges answer in one order, whatever the order in which he got them", () => {
  for (const names of ["splash tempo", "tempo splash"])
    expect(wearing(names, "SmD..# ####S#").do("6").hp).toBe(3);
});
