import { expect, it } from "vitest";
import { bestTurnOf } from "../../src/playthrough/game-file/best-turn";
import { recorded } from "../support/recorded";

const ONE_ROOM = `
[[world]]
name = "Meadow"

[[place]]
worlds = "meadow"
stops = 0
finale = "flag"

[[piece]]
name = "The Pit"
goals = "flag"
map = ">....m.K:...."
`;

it("finds no best turn in a quest in which only a shell has fallen", () => {
  const { game } = recorded({ syntax: "run", text: ONE_ROOM });
  game.step("choose:1");
  game.step("choose:1");
  const [east, west] = game.view().mario.x === 5 ? ["e", "w"] : ["w", "e"];
  game.step(`leap:${east}`);
  expect(game.step(`shove:${east}`).map(({ type }) => type)).toContain("defeated");
  while (!game.isOver) game.step(`move:${west}`);
  expect(bestTurnOf(game)).toBeUndefined();
});
