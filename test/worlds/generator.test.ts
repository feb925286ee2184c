import { expect, it } from "vitest";
import { stepsBetween } from "../../src/engine/geometry";
import { checkWorld } from "../../src/worlds/checker/check-world";
import { bundledGame, bundledWorld, seeds } from "../support/bundled";
import { scaled } from "../support/properties";

const textOf = (seed) => bundledWorld("random", seed).source.text;

it(`makes ${scaled(1000)} worlds that pass the checker and start Mario out of reach`, () => {
  for (const seed of seeds(scaled(1000))) {
    expect(checkWorld(bundledWorld("random", seed).source), seed).toEqual({
      errors: [],
      warnings: [],
    });
    const { enemies, mario } = bundledGame("random", seed).do("5").view();
    expect(
      enemies.filter((enemy) => stepsBetween(enemy, mario) <= 2),
      seed,
    ).toEqual([]);
  }
});

it("gives one world for one seed, and another for each other", () => {
  expect(textOf("a")).toBe(textOf("a"));
  expect(new Set(seeds(50).map(textOf)).size).toBe(50);
});

it.each(["open meadow", "ruins", "walled vale", "near pipes", "far pipes", "cavern"])(
  "has %s in some worlds and not in others",
  (trait) => {
    const has = seeds(30).map((seed) =>
      bundledWorld("random", seed).plan.description.includes(trait),
    );
    expect(new Set(has).size).toBe(2);
  },
);
