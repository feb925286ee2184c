import { describe, expect, it } from "vitest";
import { bundledTexts } from "../../scripts/bundled-texts.mjs";
import { SeedRange } from "../../src/cli/simulation/seed-range";
import { Library } from "../../src/library/library";
import { Recording } from "../../src/playthrough/game-file/recording";
import { verify } from "../../src/playthrough/game-file/replay";
import { scoreOf } from "../../src/playthrough/scores/scores";
import { SHORT_RUN } from "../adventure/run-support";
import { resumed } from "../support/recorded";

const library = new Library(bundledTexts());
const newGame = (options?) => library.newGame(options);
const room = (map, goal = "flag") =>
  newGame({ world: `edition = "adventure"\ngoal = "${goal}"\n[[zone]]\nmap = "${map}"` });

function after(game, ids) {
  const fork = game.fork();
  for (const id of ids.split(" ")) fork.step(id);
  return fork;
}

it("gives hints that win and change nothing, and none once the game is over", () => {
  const game = room("m.g.", "clear");
  const before = game.save();
  expect(game.hint()).toEqual({ id: "leap:e", why: expect.any(String) });
  expect(game.save()).toBe(before);
  game.step("leap:e");
  expect(() => game.hint()).toThrow("The game is over");
});

describe("a key", () => {
  it("is the same by any way to a state, and differs with all that bears on play", () => {
    const game = room("m....>");
    expect(after(game, "move:e move:w").key()).toBe(game.key());
    expect(after(game, "leap:e").key()).not.toBe(after(game, "move:e move:e").key());
    expect(after(game, "reset").key()).not.toBe(game.key());
    expect(game.key()).toMatch(/^[ -~]+$/);
  });

  it("holds classic's dice", () => {
    const [one, two] = [newGame({ seed: 1 }), newGame({ seed: 2 })];
    expect(one.key()).not.toBe(two.key());
    expect(after(one, "wait").key()).toBe(after(library.loadGame(one.save()), "wait").key());
  });

  it("tells a quest's picks and seeds apart, although their boards are alike", () => {
    const game = newGame({ map: "quest" });
    const games = [game, newGame({ map: "quest", seed: 2 })];
    const keys = [...games, ...game.choices().map((id) => after(game, id))].map((it) => it.key());
    expect(new Set(keys).size).toBe(keys.length);
  });
});

it("gives the facts of each kind", () => {
  expect(room("m>").kinds()).toMatchObject({
    wall: { type: "ground", glyph: "#", blocks: true, blocksLeaps: true },
    pit: { blocks: true, bottomless: true, blocksLeaps: false },
    dirt: { blocks: false },
    coin: { type: "item", blocks: false, stompable: false },
    goomba: { type: "actor", blocks: true, hostile: true, stompable: true, boss: false },
    spiny: { stompable: false, shovable: true },
    "monty-mole": { stompable: true },
    toad: { hostile: false, stompable: false },
    bowser: { boss: true },
  });
  expect(newGame().kinds().goomba).toMatchObject({ hostile: true, stompable: false });
});

describe("a frame", () => {
  it("counts what the goal still needs", () => {
    const game = room("mk.g>", "sweep");
    expect(game.frame()).toMatchObject({
      needs: { keys: 1, enemies: 1 },
      exits: [{ x: 4, y: 0, open: false }],
    });
    expect(after(game, "move:e leap:e").frame().needs.keys).toBe(0);
    expect(room("m.g>").frame()).toMatchObject({ needs: { enemies: 0 }, exits: [{ open: true }] });
  });

  it("tells truly where each exit leads, and what a shop asks", () => {
    const game = newGame({ world: SHORT_RUN });
    const { exits } = game.frame();
    let frame;
    do frame = game.step(game.hint().id);
    while (!frame.shop && frame.outcome === "playing");
    expect(exits[0].leadsTo).toEqual({ ...frame.level, shop: true, boss: false });
    expect(Object.keys(frame.prices)).toContain("super-mushroom");
  });

  it("names the prize behind an exit", () => {
    const [{ prize, label }] = newGame({ map: "adventure" }).frame().exits;
    expect(label).toContain(prize.label);
    expect(prize.items.length).toBeGreaterThan(0);
  });
});

describe.each(["adventure", "quest"])("a later level of %s", (map) => {
  it("begins at turn 1, saves, resumes and verifies, and has no score", () => {
    const game = newGame({ map, level: 6, seed: "pear" });
    expect(game.frame()).toMatchObject({ turn: 1, level: { number: 6 } });
    for (let step = 0; step < 300 && game.choices().length > 0; step++) {
      const choices = game.choices();
      game.step(choices.includes("wait") ? "wait" : choices.at(-1));
    }
    const text = game.save();
    expect(game.frame().summary.join(" ")).toMatch(/no score.*--level 6/);
    expect(verify(new Recording(text))).toBeUndefined();
    expect(library.loadGame(text).frame()).toEqual({ ...game.frame(), played: [] });
    expect(scoreOf(resumed(text), "")).toBeUndefined();
  });
});

it("begins every level of a quest at its road, with a build that grows", () => {
  const frames = [2, 5, 9, 21].map((level) => newGame({ map: "quest", level }).frame());
  expect(frames.map(({ offer }) => offer.kind)).toEqual(["road", "road", "road", "road"]);
  const worn = frames.map(({ mario }) => mario.badges.length);
  expect(worn).toEqual(worn.toSorted());
  expect(worn[0]).toBeLessThan(3);
  expect(worn.at(-1)).toBe(6);
});

describe("a list of seeds", () => {
  it("can be cut anywhere", () => {
    const seeds = new SeedRange("pear, 3..5,2026-12-29,007");
    expect(seeds.slice(0, 99)).toEqual(["pear", "3", "4", "5", "2026-12-29", "7"]);
    expect(seeds.slice(2, 5)).toEqual(["4", "5", "2026-12-29"]);
  });

  it.each(["1-100", "1...5", "1..x", "1 2 3", ",", "1..600000,1..600000"])("refuses %s", (text) => {
    expect(() => new SeedRange(text)).toThrow("--seeds");
  });
});
