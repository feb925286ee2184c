import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { CAREFUL } from "../../src/bot/search/evaluator";
import { USUAL_DEPTH } from "../../src/bot/names";
import { Planner } from "../../src/bot/search/planner";
import { readRun } from "../../src/worlds/runs/read-run";
import { adventure } from "./support";

const { pieces } = readRun(readFileSync("maps/runs/adventure.toml", "utf8"));

const arenas = pieces.filter(({ role }) => role === "arena");
const start = (rows) =>
  adventure(rows.map((row) => row.join("").replace(/[E?]/g, "_")).join(" "), { goal: "clear" });

it.each(arenas)("$name is safe for Mario's first turn, either way up", ({ rows }) => {
  for (const game of [start(rows), start(rows.toReversed())])
    expect(game.menu().filter(({ forecast }) => forecast.harm > 0)).toEqual([]);
});

it("the planner beats the first boss within 60 turns", () => {
  const game = start(arenas[0].rows);
  for (let turn = 0; turn < 60 && !game.isOver; turn++)
    game.step(new Planner(USUAL_DEPTH, CAREFUL).choose(game).id);
  expect(game.outcome).toBe("won");
});
