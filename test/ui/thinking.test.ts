import { describe, expect, it, vi } from "vitest";
import { Review } from "../../src/bot/review";
import { Recording } from "../../src/playthrough/game-file/recording";
import { reportsOf } from "../../src/playthrough/game-file/turn-reports";
import { Playthrough } from "../../src/playthrough/playthrough";
import { hintFor } from "../../src/ui/wording/choices/hints";
import { adventureText } from "../adventure/support";
import { bundledWorld } from "../support/bundled";
import { botPlays, recorded, resumed } from "../support/recorded";
import { screenOf } from "../support/screen";
import { SMALL_QUEST } from "../support/small-quest";

const level = (picture) => recorded({ syntax: "toml", text: adventureText(picture) }).game;

/** Each reading of this clock takes 5 ms, so a slice has time for just one step. */
const slowScreen = (game) => screenOf(game, { isAnimated: false, msPerReading: 5 });

function stepsPlayedBy(act) {
  const step = vi.spyOn(Playthrough.prototype, "step");
  act();
  const { length } = step.mock.calls;
  step.mockRestore();
  return length;
}

describe.each([
  ["the planner's hint", () => level("m.....g..>")],
  ["the solver's hint", () => recorded(bundledWorld("puzzle-5").source).game],
])("%s", (_name, newGame) => {
  it("comes in slices, and is the one that a line mode gives", () => {
    const game = newGame();
    const { screen, type, text, settle } = slowScreen(game);
    expect(type("o")).toContain("Thinking...");
    screen.tick();
    expect([text().includes("Thinking..."), game.hints]).toEqual([true, 0]);
    expect(settle()).toContain(hintFor(game).text.slice(0, 60));
    expect(game.hints).toBe(1);
  });

  it("gives way to a key, which does its usual job, and then does not count", () => {
    const game = newGame();
    const { screen, type, settle } = screenOf(game, { confirmsHarm: false, msPerReading: 5 });
    type("o");
    screen.tick();
    type("5");
    expect(settle()).not.toMatch(/Thinking|Hint \(/);
    expect(game).toMatchObject({ stepsPlayed: 1, hints: 0 });
  });

  it("is not begun anew by its own key", () => {
    const { screen, type } = slowScreen(newGame());
    let presses = 0;
    while (type("o").includes("Thinking...") && presses++ < 500) {
      for (let slice = 0; slice < 3; slice++) screen.tick();
      if (!type().includes("Thinking...")) break;
    }
    expect(type()).toContain("Hint (");
  });
});

describe("a review", () => {
  function lostGame() {
    const game = level("Sm......");
    while (!game.isOver) game.step("wait");
    return game;
  }

  it("opens when it is ready, if it was asked for sooner", () => {
    const { type, settle } = slowScreen(lostGame());
    expect(type("o")).toContain("Thinking...");
    expect(settle()).toContain("Heart 3 of 3");
  });

  it("stays closed after Esc", () => {
    const { type, settle } = slowScreen(lostGame());
    type("o", "\x1b\x1b");
    expect(settle()).toContain("t try it again from there");
  });

  it("breaks off within the search for one heart", () => {
    const review = new Review(lostGame());
    review.task.advance(2);
    expect(review.hearts).toEqual([]);
    expect(review.think().hearts).toHaveLength(3);
  });
});

describe("the reports on a run's turns", () => {
  const plain = (reports) =>
    reports.map(({ node, plan, ...rest }) => [node.action, plan.level.name, rest]);

  function quest(turns) {
    const played = recorded({ syntax: "run", text: SMALL_QUEST });
    botPlays(played.game, turns);
    return played;
  }

  it("need no replay, and are those that a replay makes, also after an undo", () => {
    const { game, file } = quest(3);
    game.undo();
    botPlays(game, 100);
    expect([game.isOver, stepsPlayedBy(() => reportsOf(game))]).toEqual([true, 0]);
    expect(reportsOf(game)).toHaveLength(game.stepsPlayed);
    expect(plain(reportsOf(game))).toEqual(plain(reportsOf(new Recording(file.text))));
  });

  it("are made while the player of a resumed run thinks", () => {
    const game = resumed(quest(3).file.text);
    slowScreen(game).settle();
    expect(stepsPlayedBy(() => reportsOf(game))).toBe(0);
    expect(reportsOf(game)).toHaveLength(3);
  });
});
