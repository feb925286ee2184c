import fc from "fast-check";
import { expect, it } from "vitest";
import { adventure as edition } from "../../src/editions/adventure/adventure";
import { Playthrough } from "../../src/playthrough/playthrough";
import { holds, pick } from "../support/properties";
import { gamesOf, planFor } from "../support/random-worlds";
import { adventure } from "./support";

const rules = { "leap.idle-stomp-stops": 0 };
const strict = (picture, options) => adventure(picture, { ...options, rules });

/** Plays some choices, and tells for each whether it stopped the world. */
const stops = (game, choices) =>
  choices.split(" ").map((choice) => game.do(choice).world.turnState.isStopped);

it("by default lets a pinned Bully stop the world for ever", () => {
  expect(stops(adventure("m:u#"), "leap:e leap:e leap:e")).toEqual([true, true, true]);
});

it("lets the enemies act after a stomp on a pinned Bully, and says so", () => {
  const game = strict("gm:u#");
  expect(game.harm("leap:e")).toBe(1);
  expect(game.do("leap:e").messages).toContain("That stomp gains nothing, so the enemies act.");
  expect(game.hp).toBe(2);
});

it("gives one free knock on each Bully", () => {
  expect(stops(strict("m.u.u."), "leap:e leap:e")).toEqual([true, true]);
});

it("counts a second blink as idle, and one after the enemies' turn as new", () => {
  const game = adventure("m.W.......", {
    rules: { ...rules, "magikoopa.blink": 2, "magikoopa.reach": 1 },
  });
  expect(stops(game, "leap:e leap:e")).toEqual([true, false]);
  expect(game.picture).toBe("....mW....");
  expect(stops(game, "shove:e leap:e")).toEqual([false, true]);
});

it.each([
  ["a defeat", "m.g", {}],
  ["a shell", "m.K", {}],
  ["a pile", "m.d", {}],
  ["a lit fuse", "m.o", {}],
  ["lost wings", "m.F", {}],
  ["a lost trait", "m.1#", { 1: ["bully", { trait: "giant" }] }],
  ["a fall", "m.u:", {}],
  ["a badge's defeat", "m.uS", { m: ["mario", { wears: ["skewer-badge"] }] }],
])("still stops the world for %s", (_what, picture, legend) => {
  expect(stops(strict(picture, { legend }), "leap:e")).toEqual([true]);
});

it("ends a circle of forms that a world's own kinds make", () => {
  const game = strict("m:F", { kinds: { koopa: { like: "flying-koopa" } } });
  expect(stops(game, "leap:e leap:e")).toEqual([true, false]);
});

/** Tries every run of choices that stop the world, and returns the length of the longest. */
function longestStop(game, path, lengths) {
  const key = game.stateKey();
  expect(path, "a stop that comes round again").not.toContain(key);
  expect(path.length, "a stop that goes on and on").toBeLessThan(60);
  if (lengths.has(key)) return lengths.get(key);
  let longest = 0;
  for (const id of game.choices().filter((choice) => choice !== "reset")) {
    const next = game.fork();
    next.step(id);
    if (next.isOver || !next.world.turnState.isStopped) continue;
    longest = Math.max(longest, 1 + longestStop(next, [...path, key], lengths));
  }
  lengths.set(key, longest);
  return longest;
}

it("finds the endless stop that the default allows", () => {
  expect(() => longestStop(adventure("m:u#"), [], new Map())).toThrow("comes round again");
});

const ARENA = ["u.u.W", ".....", "u.m.W", ".....", "o.F.d"].join(" ");
const badges = edition.kinds.map(({ id }) => id).filter((id) => id.endsWith("-badge"));

it("ends every stop among the enemies that outlast stomps, with any badges", () => {
  holds(40, fc.subarray(badges, { maxLength: 6 }), (wears) => {
    const game = strict(ARENA, { legend: { m: ["mario", { wears }] } });
    expect(longestStop(game, [], new Map())).toBeGreaterThan(0);
  });
});

it("ends every stop, among every kind and a file's own", () => {
  holds(60, gamesOf(edition), ({ picture, options, seed, picks }) => {
    const world = { picture, options: { ...options, rules: { ...options.rules, ...rules } } };
    const game = new Playthrough(planFor(world, edition), seed);
    for (const number of picks.slice(0, 10)) {
      if (game.isOver) break;
      longestStop(game, [], new Map());
      pick(game, number);
    }
  });
});
