import { expect, it } from "vitest";
import { choosePick } from "../../src/bot/picks";
import { bundledGame } from "../support/bundled";

it("does not advise a player who has opened Toad's list to sell a badge", () => {
  const game = bundledGame("quest");
  game.step("choose:1");
  const view = game.view();
  const options = [
    { type: "give-up", badge: view.level.quest.badges[0], coins: 10 },
    { type: "back" },
  ];
  expect(choosePick({ kind: "sell", options }, view).id).toBe("choose:2");
  expect(choosePick({ kind: "swap", options }, view).id).toBe("choose:1");
});
