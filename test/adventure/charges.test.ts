import { describe, expect, it } from "vitest";
import { applyCarryOver, carryOverFrom } from "../../src/playthrough/campaign/carry-over";
import { marioOf } from "../../src/ui/json/frame";
import { stateText } from "../../src/ui/wording/descriptions/state";
import { build, chargesOf } from "./build-support";
import { adventure } from "./support";

const throwsOf = (game) => game.ids.filter((id) => id.startsWith("throw"));

/** Takes Mario from one room into another. */
function walkOn(from, to) {
  applyCarryOver(carryOverFrom(from.world), to.world);
  return to.do("wait");
}

describe("charges", () => {
  it("are off unless a world sets them", () => {
    const view = adventure("m.").view();
    expect([view.charges, marioOf(view).charges]).toEqual([undefined, undefined]);
  });

  it("pay for throws, and the refusal says how to earn one", () => {
    const game = build("fire-flower", "m..g.....g");
    expect(stateText(game.view())).toContain("Charges 1/3");
    game.do("throw:e");
    expect([marioOf(game.view()).charges, game.statuses, throwsOf(game)]).toEqual([
      0,
      ["fiery"],
      [],
    ]);
    expect(() => game.do("f6")).toThrow("Each defeat after the first in a chain earns one");
  });

  it("pay for a glide too", () => {
    const game = build("feather", "m..g..g").do("throw:e");
    expect([game.picture, throwsOf(game)]).toEqual(["...m..g", []]);
  });

  it("come from each defeat after the first in a chain, up to the most", () => {
    const game = build("fire-flower", "m.g.g.g.g");
    const counts = [1, 2, 3, 4].map(() => chargesOf(game.do("leap:e")));
    expect(counts).toEqual([1, 2, 3, 3]);
  });

  it("are told in the label and the log", () => {
    const game = build("fire-flower", "m.g.g").do("leap:e");
    expect(game.label("a6")).toContain("(defeats 1, +1 charge)");
    expect(game.do("a6").messages.join(" ")).toContain("Chain of 2: +$2. +1 charge.");
  });

  it("are won back by a throw within a chain, even from a full store", () => {
    const game = build("fire-flower", "m.g..g", { rules: { "charges.start": 3 } });
    expect(chargesOf(game.do("leap:e throw:e"))).toBe(3);
  });

  it("let a power-up outlast a hit and the limit on throws", () => {
    const game = build("fire-flower", "..mg", { rules: { "power-up.throws": 1 } }).do("throw:w");
    expect([game.hp, game.statuses]).toEqual([2, ["fiery"]]);
  });

  it("start afresh after a reset, and in the next room by that room's rule", () => {
    expect(chargesOf(build("fire-flower", "m...").do("throw:e reset"))).toBe(1);
    const rich = () => build("fire-flower", "m.g.g.g").do("leap:e*3");
    expect(chargesOf(walkOn(rich(), build("", "m.")))).toBe(1);
    expect(chargesOf(walkOn(rich(), build("", "m.", { rules: { "charges.start": 2 } })))).toBe(2);
  });

  it("are not spent by a star, which gives the power-up back", () => {
    const game = build("fire-flower", "m*..........").do("6 es throw:e");
    expect([game.picture, chargesOf(game), throwsOf(game)]).toEqual([
      "....m.......",
      1,
      ["throw:e", "throw:w"],
    ]);
    expect(game.do("5*5").statuses).toEqual(["fiery"]);
  });

  it("buy Yoshi's swallow and spit together, and his mouth is empty in the next room", () => {
    const game = build("yoshi", "m.g.....g.g").do("throw:e");
    expect([chargesOf(game), throwsOf(game)]).toEqual([0, ["throw:e"]]);
    expect(walkOn(game, build("", "m.")).statuses).toEqual(["riding"]);
    expect(chargesOf(build("yoshi", "m.g...").do("throw:e throw:e"))).toBe(0);
  });
});

describe("a bred enemy", () => {
  const breeding = (count, ...room) => {
    const game = build(...room);
    for (const actor of [...game.world.actors].slice(1, 1 + count)) actor.isBred = true;
    return game;
  };

  it("joins a chain and gives a charge, but raises no pay and heals no heart", () => {
    const game = breeding(2, "heart", "m.g.g.g");
    game.world.mario.hurt(1);
    game.do("leap:e*3");
    expect([game.view().chain, chargesOf(game), game.coins, game.hp]).toEqual([3, 3, 1, 2]);
    expect(game.messages.join(" ")).toContain("Chain of 3: +$1.");
  });

  it("joins none without the rule", () => {
    const game = breeding(2, "", "m.g.g", { rules: { "chain.bred": 0 } }).do("leap:e*2");
    expect([game.view().chain, chargesOf(game)]).toEqual([0, 1]);
  });
});

describe("a hero without his quirks", () => {
  const as = (hero, names, picture) => build(names, picture, { head: `hero = "${hero}"` });

  it.each(["luigi", "wario"])("stays where he shoves, as %s's description then says", (hero) => {
    const game = as(hero, "", ".mg..").do("shove:e");
    expect(game.picture).toBe(".m.g.");
    expect(game.view().mario.appearance.about).not.toMatch(/sends him|follows/);
  });

  it("as Mario, earns a charge from the first stomp", () => {
    expect(chargesOf(as("mario", "mario-talent", "m.g").do("leap:e"))).toBe(2);
  });

  it("as Luigi, kicks back whoever he leaps over, and stomps it next", () => {
    expect(as("luigi", "luigi-talent", "mg.").film("leap:e leap:w")).toEqual(["g.m", "m.."]);
  });

  it("as Wario, earns back the ice with which he shatters an enemy, and breaks bricks", () => {
    const game = as("wario", "wario-talent ice-flower", "=mS..#").do("throw:e shove:e shove:w");
    expect([game.picture, chargesOf(game)]).toEqual([".m...#", 1]);
  });
});

describe("what Mario wears from the start", () => {
  it.each([
    [["mario", { wears: ["power-star"] }], "power-star"],
    [["mario", { wears: ["yoshi", "feather"] }], "only one power-up"],
    [["goomba", { wears: ["vault-badge"] }], "only Mario wears things"],
  ])("refuses %j", (entry, message) => {
    expect(() => adventure("1..", { legend: { 1: entry } })).toThrow(message);
  });
});
