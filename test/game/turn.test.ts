import { describe, expect, it } from "vitest";
import { Refusal } from "../../src/playthrough/refusal";
import { alwaysHits, play, stillForest } from "../support/play";

describe("a turn", () => {
  it("is 1 at the first menu and counts up", () => {
    const game = play("m.");
    expect(game.view().turn).toBe(1);
    expect(game.do("6").view().turn).toBe(2);
  });

  it("runs Mario, then the others oldest first, then the tiles", () => {
    const game = play("Kmg .L.", { ...alwaysHits, "goomba.leave-chance": 0 }).do("2");
    expect(game.messages).toEqual([
      "Koopa punches Mario for 30 damage.",
      "Goomba kicks Mario for 10 damage.",
      "The lava burns Mario for 15 damage.",
    ]);
  });

  it("runs in every zone but tells only of Mario's", () => {
    const game = play("mC | C+C", { ...stillForest, "piranha-plant.hit-chance": 0 }).do("6");
    expect(game.eventsOf("appeared")).toEqual([]);
    expect(game.do("5*9 w").picture).toBe("mtY");
  });

  it("lets a new enemy first act in the next turn", () => {
    const game = play("m+", { ...alwaysHits, "sprout.spawn-chance": 1, "goomba.leave-chance": 0 });
    expect([game.do("5").picture, game.hp]).toEqual(["mg", 100]);
    expect(game.do("5").hp).toBe(90);
  });

  it("lets a new tree first tick in the next turn", () => {
    const game = play("m_T.", { ...stillForest, "mature.seed-every": 1, "sprout.turns": 1 });
    expect(game.do("5").picture).toBe("m_T+");
    expect(game.do("5").picture).toBe("m_Tt");
  });

  it("offers eight directions, and none onto another actor", () => {
    const moves = (picture) => play(picture).ids.filter((id) => id.startsWith("move"));
    expect(moves("... .m. ...")).toHaveLength(8);
    expect(moves("Om.")).toEqual(["move:e"]);
  });

  it("shows a tile's actor, else fire, else the newest item, else the ground", () => {
    const legend = { 1: ["coin", "wrench"], 2: ["fire", "coin"], 3: ["toad", "fire"] };
    expect(play("m123_", {}, legend).picture).toBe("mwvO_");
  });

  it.each(["move:w", "warp", "nonsense", "buy:wrench"])("is not taken by %s when refused", (id) => {
    const game = play("mO");
    const before = game.snapshot();
    expect(() => game.step(id)).toThrow(Refusal);
    expect(game.snapshot()).toEqual(before);
  });

  it("ends the moment Mario falls, with its own number, no menu and 0 HP", () => {
    const game = play("KmK", { ...alwaysHits, "mario.hp": 10 }).do("5");
    expect(game.view()).toMatchObject({ outcome: "lost", turn: 1, causeOfDeath: "koopa" });
    expect([game.hp, game.ids, game.eventsOf("attacked").length]).toEqual([0, [], 1]);
  });

  it("ends the moment Peach is free", () => {
    const game = play("K@P", alwaysHits, { "@": ["mario", "key"] }).do("gk v");
    expect(game.view()).toMatchObject({ outcome: "won", turn: 2 });
    expect([game.hp, game.ids]).toEqual([70, []]);
    expect(game.messages).toEqual([expect.stringContaining("Peach is free")]);
  });
});
