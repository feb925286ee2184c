import { describe, expect, it } from "vitest";
import { BADGE_FAMILIES } from "../../src/game/effects";
import { LIMITS } from "../../src/support/limits";
import { build, chargesOf } from "./build-support";

const actedIn = (game) => game.eventsOf("badge-worked").map(({ badge }) => badge);
const badges = build("", "m.").content.effects.filter(({ slot }) => slot === "badge");

describe("a badge of a family", () => {
  it("has a rule that a menu can hold, and at least seven of its kin", () => {
    expect(badges.filter(({ about }) => about.length > 64)).toEqual([]);
    for (const family of BADGE_FAMILIES)
      expect(badges.filter((badge) => badge.family === family).length).toBeGreaterThanOrEqual(8);
  });

  it("is put on by stepping on it, if it has no letter", () => {
    const game = build("", "m1.2", { legend: { 1: "zap-badge", 2: "fan-badge" } }).do("6");
    expect([game.picture, game.view().mario.badges.map(({ name }) => name)]).toEqual([
      ".m..",
      ["zap"],
    ]);
  });

  it("is named once in the label, and in the log each time that it acts", () => {
    const game = build("shed fan", ".... ..g. .mg. ..g. ....");
    expect(game.label("6")).toContain("(shed, fan)");
    expect(
      game
        .do("6")
        .messages.join(" ")
        .match(/Shed Badge! It leaves an empty shell/g),
    ).toHaveLength(3);
  });

  it("acts only so often in a turn", () => {
    const game = build("grenade cluster fire-flower", `m.${"S".repeat(14)}`).do("throw:e");
    expect(actedIn(game).filter((name) => name === "cluster")).toHaveLength(LIMITS.badgeActs);
    expect(game.view().enemies.length).toBeGreaterThan(0);
  });

  it("does not act on the enemies' turn", () => {
    const game = build("cluster", "m.o#.. ...:g:").do("leap:e move:w wait wait");
    expect([game.eventsOf("exploded").length, actedIn(game)]).toEqual([1, []]);
  });
});

// Each row is a build, a room, some choices, and the room after them. A last number is the hearts left.
const ALONE = [
  ["trample", "mg..", "leap:e", "..m."],
  ["trample", "mS..", "leap:e", ".Sm.", 2],
  ["tremor", "m.gg.", "leap:e", "..m.g"],
  ["meteor", "m.gS.", "leap:e", "..mS."],
  ["meteor", "m.g.gS", "leap:e leap:e", "....m."],
  ["encore", "m.g...g...g", "leap:e leap:e leap:e", "......m...g"],
  ["encore", "m.g.......g", "leap:e leap:e leap:e", "......m..g."],
  ["lasso", "m.g.. ....g", "leap:e", "..m.g ....."],
  ["lasso", "m.g..S", "leap:e", "..m..S"],
  ["lasso", "m.g...g", "leap:e", "..m...g"],
  ["launch", "mS...:", "shove:e", "m....:"],
  ["billiard", "mS.S.", "shove:e", "m.S.."],
  ["fan", "... .g. mg. .g. ...", "shove:e", "..g ... m.g ... ..g"],
  ["fan", "..... .ggg. ..m..", "shove:n", "g.g.g ..... ..m.."],
  ["ram", "m.S:", "move:e", ".m.:"],
  ["husk", "m.g.SS", "leap:e shove:e", ".m...D"],
  ["shed", "mS..", "shove:e shove:e", "m..D"],
  ["shed", "mu#", "shove:e", "mu#"],
  ["volley ice-flower", "m.S.S.", "throw:e", "m....D"],
  ["ricochet", "mD.. .... ...S", "shove:e", "m... .... ...D"],
  ["ricochet", "S.mD..", "shove:e", ".Sm..D"],
  ["wake", "mD... ...S. ....:", "shove:e", "m...D ..... ....:"],
  ["dropper", "S.m...", "leap:e wait", "....m."],
  ["sapper", "m.g.S", "leap:e wait", "..m.."],
  ["powder fire-flower", "m..g.S", "throw:e wait", "m...o."],
  ["grenade fire-flower", "mgS SS.", "throw:e", "m.. ..."],
  ["cluster sapper", "m.g.SSS", "leap:e wait", "..m...."],
  ["shockwave sapper", "m.g..S:", "leap:e wait", "..m...:"],
  ["cross sapper", "m.g...S", "leap:e wait", "..m...."],
  ["flash sapper", "m.g.S..g", "leap:e wait", "..m....g"],
  ["trident fire-flower", "..S ... m.S ... ..S", "throw:e", "... ... m.. ... ..."],
  ["trident fire-flower", "S.S.S ..... ..m..", "throw:n", "..... ..... ..m.."],
  ["arc fire-flower", "m.SS", "throw:e", "m..."],
  ["frost feather", "m...S..", "throw:e shove:e", "...m..."],
  ["gust fire-flower", ":Sm.S", "throw:e", ":.m.."],
  ["quickdraw fire-flower", "Sm.S", "throw:e", "Sm.."],
  ["zap", "m.g.gS", "leap:e leap:e", "....m."],
];

it.each(ALONE)("%s turns %s by %s into %s", (names, room, choices, after, hp = 3) => {
  const game = build(names, room).do(choices);
  expect([game.picture, game.hp]).toEqual([after, hp]);
});

it("gives a charge by Dynamo for a leap over an enemy, and by Static only when he has none", () => {
  expect(chargesOf(build("dynamo", "mg.").do("leap:e"))).toBe(2);
  const shoving = (start) =>
    build("static", "mu#", { rules: { "charges.start": start } }).do("shove:e");
  expect([0, 1].map((start) => chargesOf(shoving(start)))).toEqual([1, 1]);
});

describe("what a badge leaves", () => {
  it("crumbles, if it is a shell, and nobody gets up from it", () => {
    expect(build("husk", "m.g").film("leap:e wait*3 wait")).toEqual([".mD", ".mD", ".m."]);
  });

  it("spares Mario and Peach, if it is a bomb, and breaks bricks", () => {
    const game = build("sapper", "m.g.= ..P..", { goal: "escort" });
    expect([game.do("leap:e wait").picture, game.hp]).toEqual(["..m.. ..P..", 3]);
  });
});
