import { describe, expect, it } from "vitest";
import { menuOf } from "../../src/ui/json/frame";
import { runCommand } from "../../src/ui/lines/commands";
import { briefMenu } from "../../src/ui/wording/choices/brief-menu";
import { SHORT_RUN } from "../adventure/run-support";
import { adventureText } from "../adventure/support";
import { recorded, recordedOn } from "../support/recorded";
import { screenOf } from "../support/screen";

const QUESTION = "Press Enter to do it anyway";
const level = (picture, options) =>
  recorded({ syntax: "toml", text: adventureText(picture, options) }).game;
const entryOf = (game, id) => menuOf(game).find((entry) => entry.id === id);

function after(game, choices) {
  for (const choice of choices.split(" ")) game.step(choice);
  return game;
}

describe("a choice that gains nothing", () => {
  const RICH = { rules: { "mario.coins": 900 } };
  it.each([
    [() => level("m^."), "move:e", "consume:super-mushroom", "health is full"],
    [
      () => level("mff"),
      "move:e consume:fire-flower move:e",
      "consume:fire-flower",
      "he has that power already",
    ],
    [() => recordedOn("mO.", RICH).game, "buy:wrench", "buy:wrench", "he has one already"],
    [
      () => recordedOn("mww").game,
      "move:e pickup:wrench move:e",
      "pickup:wrench",
      "he has one already",
    ],
    [() => recordedOn("mbH").game, "move:e pickup:bottle move:e fill", "drink", "health is full"],
  ])("says so, and waits for Enter (%#)", (start, before, id, reason) => {
    const game = after(start(), before);
    const { label, wasted, key } = entryOf(game, id);
    expect([label, wasted]).toEqual([expect.stringContaining(`wasted: ${reason})`), true]);
    expect(briefMenu(game.menu()).join()).toContain(reason);
    const turns = game.stepsPlayed;
    const { type, text } = screenOf(game);
    expect(text()).toContain("wasted");
    expect(type(...key)).toContain(QUESTION);
    expect(game.stepsPlayed).toBe(turns);
    type("\r");
    expect([game.stepsPlayed, game.lastAction]).toEqual([turns + 1, id]);
  });

  it.each([
    [() => level("m^.g"), "move:e wait wait", "consume:super-mushroom"],
    [() => level("m^."), "move:e", "pickup:super-mushroom"],
    [() => level("mfi"), "move:e consume:fire-flower move:e", "consume:ice-flower"],
    [() => level("m**"), "move:e consume:power-star move:e", "consume:power-star"],
    [() => level("mww"), "move:e pickup:wrench move:e", "pickup:wrench"],
    [() => recordedOn("m^").game, "move:e", "consume:super-mushroom"],
  ])("is not one that heals, renews or is kept for later (%#)", (start, before, id) => {
    expect(entryOf(after(start(), before), id)).not.toHaveProperty("wasted");
  });

  it("is played at once with the question turned off", () => {
    const game = after(level("m^."), "move:e");
    screenOf(game, { confirmsHarm: false }).type(...entryOf(game, "consume:super-mushroom").key);
    expect(game.stepsPlayed).toBe(2);
  });
});

describe("Toad's house", () => {
  const find = (game, wanted) =>
    game.view().findTiles((tile) => tile.holds(({ kind }) => kind.endsWith(wanted)))[0];
  const travel = (game, { x, y }) => runCommand(`travel ${x},${y}`, game);

  function inShop() {
    const { game } = recorded({ syntax: "run", text: SHORT_RUN }, "1");
    while (game.view().level.world !== "shop") {
      if (travel(game, find(game, "key") ?? find(game, "exit")).played.length === 0)
        game.step("wait");
    }
    return game;
  }

  it("tells and asks before any way out without the free badge", () => {
    const game = inShop();
    const exit = find(game, "exit");
    travel(game, { x: exit.x - 1, y: exit.y });
    expect(entryOf(game, "move:e")).toMatchObject({
      label: expect.stringContaining("leaves a free badge behind"),
      leavesBehind: expect.arrayContaining([expect.stringMatching(/-badge$/)]),
    });
    const { type, text } = screenOf(game);
    expect(text()).toContain("6 leaves badge");
    expect(type("6")).toContain(QUESTION);
    type("\r");
    expect(game.view().level.world).not.toBe("shop");
  });

  it("stops the full screen's travel for the question", () => {
    const game = inShop();
    const { settle, text, type } = screenOf(game);
    text();
    type("t", "E", "\r");
    expect(settle()).toContain("leaves a free badge behind");
    expect(game.view().level.world).toBe("shop");
  });

  it("lets travel at a prompt go through, and says what was left", () => {
    const game = inShop();
    expect(travel(game, find(game, "exit")).messages).toContain("Mario left a free badge behind.");
  });

  it("says that taking one badge loses the others, and then lets Mario go", () => {
    const game = inShop();
    const badge = find(game, "-badge");
    travel(game, badge);
    const id = game.choices().find((choice) => choice.startsWith("pickup:"));
    expect(entryOf(game, id).label).toContain("the other badges vanish");
    game.step(id);
    expect(travel(game, find(game, "exit")).messages.join()).not.toContain("behind");
  });
});

describe("a flag that does not end the level", () => {
  it.each([
    ["escort", "P#...m>", "until Peach is within 2 tiles"],
    ["flag", "k....m>", "still shut. Take the key"],
    ["sweep", "g#...m>", "still shut. Clear the room"],
  ])("says why, with the goal %s", (goal, picture, reason) => {
    expect(runCommand("6", level(picture, { goal })).messages.join()).toContain(reason);
    expect(screenOf(level(picture, { goal })).type("6")).toContain(reason);
  });
});
