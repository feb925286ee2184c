import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Recording } from "../src/playthrough/game-file/recording";
import { verify } from "../src/playthrough/game-file/replay";
import { Playthrough } from "../src/playthrough/playthrough";
import { readGame } from "../src/playthrough/game-source";
import { bundledWorld } from "./support/bundled";

// The release 5a39e5f recorded these games. They are never edited or made again.
const FOLDER = "test/fixtures/format-1/5a39e5f";
const gamesIn = (folder) =>
  readdirSync(`${FOLDER}/${folder}`).map((name) => [
    name,
    readFileSync(`${FOLDER}/${folder}/${name}`, "utf8"),
  ]);
const [runs, puzzles] = [gamesIn("runs"), gamesIn("puzzles")];
const linesOf = (text) => text.trim().split("\n").map(JSON.parse);

describe("the adventure plays as it was released:", () => {
  it.each([...runs, ...puzzles])("%s verifies to its end", (_name, text) => {
    expect(linesOf(text).at(-1).outcome).toMatch(/won|lost/);
    expect(verify(new Recording(text))).toBeUndefined();
  });

  // A game file holds its own world, so only this test notices a change to a bundled one.
  it.each([...runs.slice(0, 3), ...puzzles])(
    "the map and seed of %s still give its game",
    (_name, text) => {
      const [{ map, seed, world }, ...lines] = linesOf(text);
      const source = { ...world, text: bundledWorld(map, seed).source.text };
      const game = new Playthrough(readGame(source, seed), seed);
      for (const { action } of lines) if (action) game.step(action);
      expect(game.sum()).toBe(lines.at(-1).sum);
    },
  );
});
