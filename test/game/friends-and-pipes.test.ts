import { describe, expect, it } from "vitest";
import { seeds } from "../support/bundled";
import { marioWins, play } from "../support/play";

describe("Toad", () => {
  it("sells without limit", () => {
    const game = play("mO", { "mario.coins": 1400 }).do("pw pw pm ps");
    expect(game.carried).toEqual(["wrench", "wrench", "super-mushroom", "power-star"]);
    expect(game.view()).toMatchObject({ coins: 0, turn: 5 });
  });

  it("offers what Mario cannot pay for, and names price and balance", () => {
    const game = play("mO", { "mario.coins": 199 });
    expect(game.ids).toEqual(
      expect.arrayContaining(["buy:wrench", "buy:super-mushroom", "buy:power-star"]),
    );
    expect(() => game.do("pw")).toThrow("The Wrench costs $200, and Mario has $199.");
    expect(game.view().turn).toBe(1);
  });

  it("deals only with a neighbour", () => {
    expect(play("m.O").ids).toEqual(["move:e", "wait", "reset"]);
  });

  const heard = (choices) =>
    new Set(
      seeds(60).map((seed) => {
        const game = play("@O", {}, { "@": ["mario", "wrench", "power-star"] }, seed);
        return game.do(choices).eventsOf("said")[0].line;
      }),
    );

  it("has four lines", () => {
    expect(heard("c").size).toBe(4);
  });

  it.each([
    ["gw", /wrench/],
    ["es", /Power Stars/],
  ])("leaves out one after %s", (choice, line) => {
    const lines = [...heard(`${choice} c`)];
    expect(lines).toHaveLength(3);
    expect(lines.join()).not.toMatch(line);
  });
});

describe("Peach", () => {
  it("is freed by the key alone", () => {
    const game = play("@P.B", {}, { "@": ["mario", "key"] });
    expect(game.ids).not.toContain("rescue");
    expect(game.do("gk v").view().outcome).toBe("won");
  });
});

describe("a pipe", () => {
  it("shows its plant on turn 2", () => {
    const game = play("m.C");
    expect([game.picture, game.do("5").picture]).toEqual(["m.C", "m.Y"]);
  });

  it("stays empty once its plant is beaten", () => {
    expect(play("mY", marioWins).do("6 5*20").picture).toBe("mC");
  });

  it("holds its plant back while Mario stands on it", () => {
    const game = play("mC").do("6 5*3");
    expect([game.picture, game.do("4").picture]).toEqual([".m", "mY"]);
  });

  it("leads to the next zone's first pipe, and defeats the plant there", () => {
    const game = play("mC | .C C.").do("6 w");
    expect([game.picture, game.view().zone, game.view().enemiesDefeated]).toEqual([
      ".m Y.",
      "Zone 2",
      1,
    ]);
  });

  it("leads back to the pipe that Mario last came down", () => {
    const game = play("CmC | C", marioWins);
    expect(game.do("6 w w").picture).toBe("Y.m");
    expect(game.do("4 4 4 w w").picture).toBe("m.C");
  });

  it("leads on from a middle zone, and nowhere from the last", () => {
    const game = play("mC | CC | CC", marioWins).do("6 w 6 6 w");
    expect(game.view().zone).toBe("Zone 3");
    expect(game.do("6 6").ids).not.toContain("warp");
  });

  it("leads nowhere if it is an entry that Mario never came down to", () => {
    expect(play("C. | mC").do("6").ids).not.toContain("warp");
  });
});
