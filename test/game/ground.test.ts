import { describe, expect, it } from "vitest";
import { alwaysHits, play, stillForest } from "../support/play";

describe("ground", () => {
  it.each([
    ["#", "wall (80%, a fall costs 20)"],
    ["+", "sprout (90%, a fall costs 10)"],
    ["t", "sapling (80%, a fall costs 20)"],
    ["T", "mature tree (70%, a fall costs 30)"],
    ["C", "warp pipe (100%)"],
  ])("needs a jump onto %s", (glyph, label) => {
    expect(play(`m${glyph}`).label("6")).toBe(`Jump onto the ${label}`);
  });

  it("needs a jump from high ground to high ground, and a step down is a walk", () => {
    const game = play("m##", { "wall.jump-chance": 1 }).do("jump:e");
    expect(game.picture).toBe(".m#");
    expect(game.ids).toEqual(expect.arrayContaining(["jump:e", "move:w"]));
  });

  it("leaves Mario in place and hurt after a fall, which can kill", () => {
    const game = play("m#", { "wall.jump-chance": 0 }).do("6");
    expect([game.picture, game.hp]).toEqual(["m#", 80]);
    expect(game.do("6*4").view()).toMatchObject({ outcome: "lost", causeOfDeath: "fall" });
  });

  it("burns on each turn that ends on lava", () => {
    const game = play("mL.");
    expect([game.do("6").hp, game.do("5").hp, game.do("6").hp]).toEqual([85, 70, 70]);
  });

  it.each([..."_L#"])("keeps a Koopa off %s", (glyph) => {
    const game = play(`m_${glyph}K`);
    expect(game.do("5").picture).toBe(`m_${glyph}K`);
  });

  it.each([..."_L"])("keeps a Flying Koopa off %s", (glyph) => {
    expect(play(`m_${glyph}F`).do("5").picture).toBe(`m_${glyph}F`);
  });

  it("keeps a Flying Koopa off an empty pipe", () => {
    expect(play("m_CF").do("5").picture).toBe("m_YF");
  });

  it.each([..."#+tT"])("lets a Flying Koopa onto %s", (glyph) => {
    expect(play(`m_${glyph}F`, stillForest).do("5").picture).toBe("m_F.");
  });

  it("lets an enemy walk off its tree but not back", () => {
    const game = play("m_1.", stillForest, { 1: ["mature", "koopa"] });
    expect([game.do("5").picture, game.do("5").picture]).toEqual(["m_TK", "m_TK"]);
  });

  it.each(["floor", "wall", "lava"])("is no shelter from a neighbour on %s", (ground) => {
    const game = play("@K", { ...alwaysHits, "lava.damage": 0 }, { "@": [ground, "mario"] });
    expect(game.do("5").hp).toBe(70);
  });
});
