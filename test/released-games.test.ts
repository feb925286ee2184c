import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Recording } from "../src/playthrough/game-file/recording";
import { verify } from "../src/playthrough/game-file/replay";
import { bundledWorld } from "./support/bundled";
import { sandbox } from "./support/program";

// Whole games, recorded by the release of format 1. They are never edited or made again.
const FOLDER = "test/fixtures/format-1";
const games = readdirSync(`${FOLDER}/games`).map((name) => [
  name,
  readFileSync(`${FOLDER}/games/${name}`, "utf8"),
]);

describe("classic plays as it was released:", () => {
  it("the fixture verifies through the command", () => {
    const box = sandbox();
    box.write("game.jsonl", readFileSync(`${FOLDER}/game.jsonl`));
    expect(box.run("replay game.jsonl --verify")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("verified"),
    });
  });

  it.each(games)("%s verifies to its end", (_name, text) => {
    expect(text).toMatch(/"outcome":"(won|lost)"}\n$/);
    expect(verify(new Recording(text))).toBeUndefined();
  });

  it.each(games.filter(([name]) => !name.startsWith("crowded")))(
    "the map and seed of %s still make its world",
    (_name, text) => {
      const { map, seed, world } = new Recording(text).header;
      expect(bundledWorld(map, seed).source).toEqual(world);
    },
  );
});
