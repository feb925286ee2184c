import { describe, expect, it } from "vitest";
import { CAREFUL } from "../../src/bot/search/appraiser";
import { plan } from "../../src/bot/search/planner";
import { runOf, SHORT_RUN } from "./run-support";
import { adventure } from "./support";

function play(game, turns, depth = 2) {
  const ids = [];
  while (!game.isOver && ids.length < turns) {
    ids.push(plan(game, depth, CAREFUL).id);
    game.step(ids.at(-1));
  }
  return ids;
}

describe("the planner", () => {
  it("takes the free badge, buys what is worth its price, and leaves with what it carries", () => {
    const game = runOf(SHORT_RUN.replace("mario.coins = 30", "mario.coins = 45"));
    play(game, 120);
    const { outcome, mario, inventory } = game.view();
    expect([outcome, mario.badges.length]).toEqual(["won", 2]);
    expect(inventory.map(({ kind }) => kind)).toContain("super-mushroom");
  });

  it("goes out of its way for a mushroom", () => {
    const game = adventure("^.....m.....>", { goal: "flag" });
    expect(play(game, 30)).toContain("pickup:super-mushroom");
    expect(game.outcome).toBe("won");
  });

  it("leads Peach round a pit that Mario could leap", () => {
    const game = adventure("Pm.:.>\n...:..\n...:..\n...:..\n......", { goal: "escort" });
    play(game, 14);
    expect(game.outcome).toBe("won");
  });
});
