import { describe, expect, it } from "vitest";
import { adventure } from "./support";

describe("a step", () => {
  it.each([...":L=#"])("cannot go onto %s", (glyph) => {
    expect(adventure(`m${glyph}`).ids).toEqual(["wait", "reset"]);
  });

  it.each([..."._>C"])("goes onto %s", (glyph) => {
    expect(adventure(`m${glyph}`).do("6").picture).toBe(".m");
  });

  it("takes coins and keys, as a landing does", () => {
    const game = adventure("m$.k").do("6 a6");
    expect([game.coins, game.carried]).toEqual([1, ["key"]]);
  });
});

describe("a leap", () => {
  it.each([...".:L=OTS"])("goes over %s", (glyph) => {
    expect(adventure(`m${glyph}.`).do("leap:e").view().mario.x).toBe(2);
  });

  it.each([
    ["m#.", "cannot leap over the wall"],
    ["m.:", "cannot land on the pit"],
    ["m.=", "cannot land on the brick"],
    ["m.", "The zone ends"],
    ...[..."SDTIOP"].map((glyph) => [`m.${glyph}`, "cannot be stomped"]),
  ])("is refused in %s", (picture, why) => {
    expect(() => adventure(picture).do("a6")).toThrow(why);
  });

  it("that stomps nothing leaves two turns without one", () => {
    const game = adventure("m......");
    expect(["a6", "5", "5"].map((choice) => game.do(choice).view().leapIn)).toEqual([2, 1, 0]);
    expect(() => game.do("al al")).toThrow("Mario can leap again in 2 turns.");
  });

  it("leaves no chain running if it ends the game", () => {
    expect(adventure("m.g", { goal: "clear" }).do("a6").view().chain).toBe(0);
  });

  it("can be chosen by digits alone", () => {
    expect(adventure("m..").do("01").picture).toBe("..m");
  });
});

describe("a stomp", () => {
  it("stops the world, chains, and pays more each time", () => {
    const game = adventure("m.g.g.gS");
    expect(game.film("a6 a6 a6")).toEqual(["..m.g.gS", "....m.gS", "......mS"]);
    expect([game.coins, game.hp, game.view().turn]).toEqual([6, 3, 4]);
  });

  it("starts a new chain once the others have had their turn", () => {
    expect(adventure("m.g..g").do("a6 5 a6").coins).toBe(2);
  });

  it.each([
    ["m.K", ".mD"],
    ["m:K", "m:D"],
    ["mOK", "mOD"],
    ["m.F", ".mK"],
  ])("that does not defeat bounces: %s", (before, after) => {
    const game = adventure(before).do("a6");
    expect([game.picture, game.coins, game.view().leapIn]).toEqual([after, 0, 0]);
  });

  it("drops a flier into the pit under it, and bounces", () => {
    const game = adventure("m.1", { legend: { 1: ["pit", "flying-koopa"] } }).do("a6");
    expect([game.picture, game.coins]).toEqual([".m:", 1]);
  });

  it("leaves the new form its place in the order", () => {
    const { actors } = adventure("m.F.g").do("a6").view();
    expect(actors.map(({ id, kind }) => [id, kind])).toEqual([
      [2, "koopa"],
      [3, "goomba"],
    ]);
  });
});

describe("a shove", () => {
  it.each([
    ["mS..", "m.S."],
    ["mS#", "mS#"],
    ["mS=", "mS="],
    ["mSO", "mSO"],
    ["mS", "mS"],
    ["mS:", "m.:"],
    ["mSL", "m.L"],
    ["mF:", "m.F"],
  ])("turns %s into %s, and costs the enemy its turn", (before, after) => {
    const game = adventure(before).do("6");
    expect([game.picture, game.hp]).toEqual([after, 3]);
  });

  it("costs only one turn", () => {
    expect(adventure("mS#").do("6 5").hp).toBe(2);
  });

  it.each([..."TIbOP"])("is not offered on %s", (glyph) => {
    expect(adventure(`m${glyph}.`).ids).not.toContain("shove:e");
  });
});

describe("a shell", () => {
  it("clears a row, and stops before a wall", () => {
    const game = adventure("m.K.gg#").do("leap:e shove:e");
    expect([game.picture, game.coins]).toEqual([".m...D#", 3]);
  });

  it.each([
    ["mD..", "m..D"],
    ["mD.=.", "m.D.."],
    ["mD=.", "mD.."],
    ["mD.:g", "m..:g"],
    ["mDKDS.", "m....D"],
    ["mD.O", "m.DO"],
    ["mD.I", "m.DI"],
    ["mD.T", "m.DT"],
    ["mD..o=", "m....."],
  ])("slides from %s to %s", (before, after) => {
    expect(adventure(before).do("6").picture).toBe(after);
  });

  it("spends its sixth turn becoming a Koopa, kicked or not", () => {
    const game = adventure("m.K..").do("a6");
    expect(game.actor("dormant-koopa").timer).toBe(6);
    expect(game.film("6 5*4 5 5")).toEqual([".m..D", ".m..D", ".m..K", ".m.K."]);
  });

  it("pays nothing, and is no defeat", () => {
    const game = adventure("mDDg:");
    expect([game.forecast("shove:e").defeats, game.do("6").coins]).toEqual([1, 1]);
  });
});

describe("hearts", () => {
  it("go one a turn at most", () => {
    const game = adventure("gmg");
    expect([game.forecast("wait").harm, game.do("5").hp]).toEqual([1, 2]);
    expect(game.messages).toEqual([
      "Mario is beside the Goomba, which kicks him: he loses a heart.",
    ]);
    expect(game.do("5 5").view()).toMatchObject({ outcome: "lost", causeOfDeath: "goomba" });
  });

  it("come back by a mushroom", () => {
    const game = adventure("^mS:").do("5 5 6 4");
    expect([game.hp, game.do("em").hp]).toEqual([1, 2]);
  });
});

describe("a Fire Flower", () => {
  const fiery = (picture) =>
    adventure(picture, { legend: { "@": ["mario", "fire-flower"] } }).do("ef");

  it("throws at the first in a lane, and lights a Bob-omb", () => {
    expect(fiery("@:SS").do("f6").picture).toBe("m:.S");
    expect(fiery("@:o").do("throw:e").actor("bob-omb").timer).toBe(2);
  });

  it("is needed to throw, and goes with a heart", () => {
    expect(() => adventure("m.").do("f6")).toThrow("needs a power-up");
    expect(fiery("@.g").do("5").statuses).toEqual([]);
  });
});

describe("the goal", () => {
  it("clear is won at once, with Thwomps, Blasters, shells and bullets left", () => {
    const game = adventure("m.gT #### DI.b", { goal: "clear" }).do("a6");
    expect(game.view()).toMatchObject({ outcome: "won", turn: 1 });
  });

  it("flag counts only once no key lies in the zone, and before anyone acts", () => {
    const game = adventure("m>k", { goal: "flag" });
    expect(["6", "6", "4"].map((choice) => game.do(choice).outcome)).toEqual([
      "playing",
      "playing",
      "won",
    ]);
    expect(adventure("m>g", { goal: "flag" }).do("6").hp).toBe(3);
  });

  it("rescue needs the key, and is no way to another goal", () => {
    expect(adventure("mkP").do("6 v").outcome).toBe("won");
    expect(adventure("mkP", { goal: "flag" }).do("6").ids).not.toContain("rescue");
  });

  it.each([
    [2, "won"],
    [1, "lost"],
  ])("that costs a heart of %d is %s", (hp, outcome) => {
    expect(adventure("mo", { goal: "clear", rules: { "mario.hp": hp } }).do("5*3").outcome).toBe(
      outcome,
    );
  });
});

describe("the reset", () => {
  it("puts the level and Mario back, once, and nobody acts", () => {
    const game = adventure("k$m.K.g=S");
    const { zones, actors } = game.snapshot();
    game.do("4 4 a6 6 6 r");
    expect(game.snapshot()).toMatchObject({ zones, actors });
    expect([game.coins, game.view().turn, game.ids.includes("reset")]).toEqual([0, 7, false]);
  });
});

it("warps through a pipe that he has walked onto", () => {
  expect(adventure("mC | .C").do("6 w").picture).toBe(".m");
});

it("has no rest to count after a winning leap", () => {
  expect(adventure("m:>", { goal: "flag" }).do("leap:e").view().leapIn).toBe(0);
});
