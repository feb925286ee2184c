import { expect, it } from "vitest";
import { startPlayer } from "../../src/bot/strategies";
import { Recording } from "../../src/playthrough/game-file/recording";
import { verify } from "../../src/playthrough/game-file/replay";
import { bundledGame, bundledWorld } from "../support/bundled";
import { recorded, resumed } from "../support/recorded";

const badgesOf = (game) => game.view().mario.badges.map(({ name }) => name);

function playUntil(game, isThere, prefer) {
  const decide = startPlayer(game, "planner", 2, prefer);
  while (!game.isOver && !isThere(game.view())) game.step(decide(game).id);
  return game;
}

it("makes a pick a step with an id and a digit, which is no turn", () => {
  const game = bundledGame("quest");
  expect(game.choices()).toEqual(["choose:1", "choose:2", "choose:3", "choose:4"]);
  expect(game.resolve("2")).toBe("choose:2");
  expect(game.step("choose:2").map(({ type }) => type)).toEqual(["offered", "badge-gained"]);
  expect(game.step("choose:1")[0]).toEqual({ type: "entered", number: 1, name: "Meadow 1" });
  const view = game.view();
  expect([view.turn, view.levelTurn, game.turnsTaken]).toEqual([1, 1, 0]);
  expect(view.timeLeft).toBe(game.plan.clock);
});

it("undoes, saves and replays picks as any other step", () => {
  const { game, file } = recorded(bundledWorld("quest").source, "pear");
  game.step("choose:1");
  const first = badgesOf(game);
  game.undo();
  expect(badgesOf(game)).toEqual([]);
  game.step("choose:2");
  expect(badgesOf(game)).not.toEqual(first);
  playUntil(game, ({ level, pick }) => level.number === 3 && pick);
  game.saveSnapshot();
  const again = resumed(file.text);
  expect(again.view().pick.options.map(({ type }) => type)).toEqual(
    game.view().pick.options.map(({ type }) => type),
  );
  expect(again.step("choose:1")).toEqual(game.step("choose:1"));
  expect(again.sum()).toBe(game.sum());
  expect(verify(new Recording(file.text))).toBeUndefined();
});

it("gives `pear` and `q1-pear` the same game, and another seed another", () => {
  const sumOf = (seed) => playUntil(bundledGame("quest", seed), (view) => view.turn > 3).sum();
  expect(sumOf("pear")).toBe(sumOf("q1-pear"));
  expect(sumOf("pear")).not.toBe(sumOf("plum"));
});

it("restarts the room with the reset, which is then gone for the whole quest", () => {
  const game = playUntil(bundledGame("quest"), ({ pick }) => !pick);
  const start = [game.view().rows(), badgesOf(game)];
  playUntil(game, ({ turn }) => turn === 3).step("reset");
  expect([game.view().rows(), badgesOf(game)]).toEqual(start);
  playUntil(game, ({ level, pick }) => level.number === 2 && !pick);
  expect([game.view().level.number, game.view().resetsLeft]).toEqual([2, 0]);
});

it("lets the planner prefer a family of badges, or none", () => {
  const opening = (prefer) => playUntil(bundledGame("quest"), ({ pick }) => !pick, prefer).view();
  for (const { badge } of bundledGame("quest").view().pick.options.slice(0, 3))
    expect(opening(badge.family).level.quest.badges).toEqual([badge]);
  expect(opening("none").level.quest.badges).toEqual([]);
});
