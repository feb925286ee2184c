import { describe, expect, it } from "vitest";
import { CAREFUL } from "../../src/bot/search/evaluator";
import { Planner } from "../../src/bot/search/planner";
import { runOf, SHORT_RUN } from "./run-support";
import { adventure } from "./support";

function play(game, turns, depth = 2) {
  const ids = [];
  while (!game.isOver && ids.length < turns) {
    ids.push(new Planner(depth, CAREFUL).choose(game).id);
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

it("a planner that keeps its copies chooses as a new one would, also after another choice than its own", () => {
  const game = adventure("m.1.......K. ......g....k ........:..>", {
    goal: "flag",
    legend: { 1: ["question-block", { holds: "fire-flower" }] },
  }).do("6 6");
  const planner = new Planner(3, CAREFUL);
  while (!game.isOver) {
    const advice = planner.choose(game);
    expect(advice).toEqual(new Planner(3, CAREFUL).choose(game));
    game.step(game.stepsPlayed === 5 ? "wait" : advice.id);
  }
  expect(game.outcome).toBe("won");
});
