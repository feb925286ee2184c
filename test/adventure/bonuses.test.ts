import { expect, it } from "vitest";
import { menuOf } from "../../src/ui/json/frame";
import { bonusText } from "../../src/ui/wording/descriptions/goals";
import { planOf } from "../support/play";
import { adventure } from "./support";

const legend = { 1: ["mario", { wears: ["fire-flower"] }] };
const room = (bonus, picture, rules) =>
  adventure(picture, { goal: "flag", head: `bonus = "${bonus}"`, legend, rules });
const stateOf = (game) => game.view().objective.bonus.state;
const paid = ({ events }) => events.find(({ type }) => type === "bonus-paid")?.amount ?? 0;

it.each([
  ["chain", "m.g.g.g>", "leap:e*3 move:e", 5],
  ["chain", "m.g.g.>", "leap:e*3", 0],
  ["shell", ">mDg", "shove:e move:w", 5],
  ["shell", "m.g>", "leap:e move:e", 0],
  ["pit", ">mS:", "shove:e move:w", 5],
  ["pit", "m.g>", "leap:e move:e", 0],
  ["swift", "m>", "wait*7 move:e", 5],
  ["swift", "m>", "wait*8 move:e", 0],
  ["swift", "m.g>", "leap:e wait*7 move:e", 5],
  ["unhurt", ">mg", "move:w", 5],
  ["unhurt", ">mg", "wait move:w", 0],
  ["no-leap", "m.>", "move:e*2", 5],
  ["no-leap", "m.>", "leap:e", 0],
  ["no-throw", ">1.g", "move:w", 5],
  ["no-throw", ">1.g", "throw:e move:w", 0],
])("%s in %s, by %s, pays $%i", (bonus, picture, choices, coins) => {
  const game = room(bonus, picture).do(choices);
  expect([game.outcome, paid(game), stateOf(game)]).toEqual([
    "won",
    coins,
    coins ? "earned" : "lost",
  ]);
});

it("shows how a chain stands, and starts it again once the enemies have acted", () => {
  const game = room("chain", "m.g.g..>", { "room.bonus": 7 });
  expect(bonusText(game.do("leap:e").view())).toBe("Bonus $7: a chain of 3 (1 so far)");
  expect(bonusText(game.do("move:w").view())).toBe("Bonus $7: a chain of 3");
});

it("tells on the menu which choice would lose it", () => {
  const labels = menuOf(room("no-leap", "m...>")).map(({ label }) => label);
  expect(labels).toContain("Leap east (loses the bonus)");
});

it("is not earned on a bred enemy, so waiting for one gains nothing", () => {
  const game = room("shell", ">mD...<", { "dormant-koopa.turns": 9, "nest.hp": 9 });
  game.do("wait wait shove:e");
  expect(game.events).toContainEqual(expect.objectContaining({ type: "defeated" }));
  expect([stateOf(game), game.coins]).toEqual(["open", 0]);
});

it("is open again after the reset", () => {
  const game = room("no-leap", "m...>");
  expect([stateOf(game.do("leap:e")), stateOf(game.do("reset"))]).toEqual(["lost", "open"]);
});

it("is lost with the goal", () => {
  const game = adventure("m#aC", { goal: "catch", head: 'bonus = "no-leap"' }).do("wait");
  expect([stateOf(game), game.coins]).toEqual(["lost", 0]);
});

it("refuses an unknown bonus, and any in classic", () => {
  expect(() => room("chian", "m>")).toThrow(/"chian".*chain/);
  expect(() => planOf("m", { head: 'bonus = "chain"' })).toThrow("classic has no bonuses");
});
