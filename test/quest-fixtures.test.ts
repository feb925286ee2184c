import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Recording } from "../src/playthrough/game-file/recording";
import { verify } from "../src/playthrough/game-file/replay";
import { Playthrough } from "../src/playthrough/playthrough";
import { readGame } from "../src/playthrough/game-source";
import { bundledWorld } from "./support/bundled";
import { resumed } from "./support/recorded";

// This game pins the quest's first tuning. It is never edited or made again.
const TEXT = readFileSync("test/fixtures/format-1/with-quests/won-quest.jsonl", "utf8");
const [{ map, seed, world }, ...LINES] = TEXT.trim().split("\n").map(JSON.parse);

it("verifies a recorded quest, and opens it at its end", () => {
  expect(verify(new Recording(TEXT))).toBeUndefined();
  expect(resumed(TEXT).view().outcome).toBe("won");
});

// A game file holds its own quest, so only this test and the demos notice a change to the bundled one.
it("still gives that quest for its seed", () => {
  const source = { ...world, text: bundledWorld(map, seed).source.text };
  const game = new Playthrough(readGame(source, seed), seed);
  for (const { action } of LINES) if (action) game.step(action);
  expect(game.sum()).toBe(LINES.at(-1).sum);
});
