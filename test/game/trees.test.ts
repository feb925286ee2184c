import { describe, expect, it } from "vitest";
import { play, stillForest } from "../support/play";

const forest = (picture, rules, legend) => play(picture, { ...stillForest, ...rules }, legend);

describe("trees", () => {
  it("are saplings on turn 11 and mature on turn 21", () => {
    const game = forest("m+");
    const pictures = ["5*9", "5", "5*9", "5"].map((turns) => game.do(turns).picture);
    expect(pictures).toEqual(["m+", "mt", "mt", "mT"]);
  });

  it("breed a Goomba on a sprout, unless someone is there", () => {
    const rules = { "sprout.spawn-chance": 1 };
    expect(forest("m_+", rules).do("5").picture).toBe("m_g");
    expect(
      forest("@", rules, { "@": ["sprout", "mario"] })
        .do("5")
        .view().actors,
    ).toEqual([]);
  });

  it("drop $20 from a sapling", () => {
    const game = forest("@", { "sapling.coin-chance": 1 }, { "@": ["sapling", "mario"] });
    expect(game.do("5 gc").view().coins).toBe(20);
  });

  it.each([
    [0, "m_K"],
    [1, "m_F"],
  ])("breed Koopas when mature (flying chance %d)", (chance, picture) => {
    const game = forest("m_T", { "mature.spawn-chance": 1, "mature.flying-chance": chance });
    expect(game.do("5").picture).toBe(picture);
  });

  it("seed free dirt on every fifth tick", () => {
    const game = forest("_#_ mT. LOH", { "mature.seed-every": 5 });
    expect(game.do("5*4").picture).toBe("_#_ mT. LOH");
    expect(game.do("5").picture).toBe("_#_ mT+ LOH");
  });

  it("breed, seed and wither in that order", () => {
    const all = { "mature.spawn-chance": 1, "mature.seed-every": 1, "mature.wither-chance": 1 };
    const game = forest("m_T.", { ...all, "mature.flying-chance": 0 }).do("5");
    expect(game.picture).toBe("m_K+");
    expect(game.view().tileAt({ x: 2, y: 0 }).ground.kind).toBe("dirt");
  });

  it("grow back where they began, and only while there are too few", () => {
    const game = forest("m..T", { "mature.wither-chance": 1, "forest.regrowth": 1 });
    expect([game.do("5").picture, game.do("5*5").picture]).toEqual(["m..+", "m..+"]);
  });

  it("stop breeding at 12 Goombas, and at 12 Koopas and shells", () => {
    const rules = { "sprout.spawn-chance": 1, "mature.spawn-chance": 1, "mature.flying-chance": 0 };
    expect(forest("m_" + "+".repeat(14), rules).do("5").picture).toBe(`m_${"g".repeat(12)}++`);
    expect(forest(`m_${"D".repeat(11)}TT`, rules).do("5").picture).toBe(`m_${"D".repeat(11)}KT`);
  });

  it("stop dropping coins at 40", () => {
    const coins = "$".repeat(39);
    expect(forest(`m${coins}tt`, { "sapling.coin-chance": 1 }).do("5").picture).toBe(`m${coins}$t`);
  });

  it("count each zone by itself", () => {
    const game = forest("m_+ | gg", {
      "sprout.spawn-chance": 1,
      "enemies.limit": 1,
      "goomba.leave-chance": 0,
    });
    expect(game.do("5").picture).toBe("m_g");
  });
});
