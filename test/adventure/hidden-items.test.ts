import { describe, expect, it } from "vitest";
import { advise } from "../../src/bot/play";
import { solve } from "../../src/bot/search/solver";
import { WinWatch } from "../../src/bot/search/win-watch";
import { adventure } from "./support";

describe("a world that only a hidden feather can win", () => {
  const world = (holds) =>
    adventure("m1::>", {
      goal: "flag",
      head: "par = 5",
      legend: { 1: ["question-block", { holds }] },
    });

  it("is solved, and the solution wins", () => {
    const game = world("feather");
    expect(game.do(solve(game).actions.join(" ")).outcome).toBe("won");
    expect(solve(world("coin")).result).toBe("unsolvable");
  });

  it("is not given up by the hint or by the screen", () => {
    const game = world("feather");
    const watch = new WinWatch(game);
    watch.think();
    expect([watch.isWinLeft, advise(game).entry.id]).toEqual([true, "shove:e"]);
  });
});

describe("a shove that is safe only if the block holds a coin", () => {
  // Ransom saves the last heart only with $15. Mario has $14, and Magnet would bring him a coin.
  const beforeShove = () =>
    adventure("S.....@21.# #########:# ##########>", {
      goal: "flag",
      head: "par = 9",
      rules: { "mario.hp": 1, "mario.coins": 14 },
      legend: {
        "@": ["mario", "ransom-badge"],
        2: ["question-block", { holds: "magnet-badge" }],
        1: ["question-block", { holds: "fire-flower" }],
      },
    }).do("pickup:ransom-badge shove:e move:e pickup:magnet-badge wait wait");

  it("is not a puzzle's hint when the block holds a flower", () => {
    expect(advise(beforeShove()).entry.forecast.harm).toBe(0);
  });
});
