import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { farmIn, faultsOf } from "../../bench/run/audit";
import { CAREFUL } from "../../src/bot/search/evaluator";
import { Planner } from "../../src/bot/search/planner";
import { adventure as edition } from "../../src/editions/adventure/adventure";
import { Playthrough } from "../../src/playthrough/playthrough";
import { checkRun } from "../../src/worlds/runs/check-run";
import { stopsOn } from "../../src/worlds/runs/itinerary";
import { LevelMaker } from "../../src/worlds/runs/levels";
import { readRun } from "../../src/worlds/runs/read-run";
import { readWorld } from "../../src/worlds/world-file";
import { seeds } from "../support/bundled";
import { everyField } from "../support/every-field";
import { scaled } from "../support/properties";
import { runOf, SHORT_RUN } from "./run-support";
import { adventure } from "./support";

const choose = (game) => new Planner(1, CAREFUL).choose(game).id;

function playUntil(game, isThere) {
  while (!game.isOver && !isThere(game.view())) game.step(choose(game));
  return game;
}
const inShop = ({ level }) => level.name === "Shop";

describe("a campaign", () => {
  it("leads through each level to the end, and counts the turns of all", () => {
    const game = runOf(SHORT_RUN);
    const names = new Set();
    playUntil(game, ({ level }) => !names.add(`${level.number} ${level.name}`));
    expect([...names].join()).toMatch(/^1 Field,1 Shop,2 (Ice|Sky),3 Home$/);
    expect(game.view()).toMatchObject({ outcome: "won", turn: game.stepsPlayed });
    expect(game.stepsPlayed).toBeGreaterThan(45);
  });

  it("goes where the exit says", () => {
    const game = playUntil(runOf(SHORT_RUN), inShop);
    const label = ({ facts }) => facts.label;
    const start = game.stepsPlayed;
    const exits = game.view().findTiles(label).map(label);
    const ends = ["8 6 6 6 6", "2 6 6 6 6"].map((keys) => {
      game.goTo(start);
      for (const key of keys.split(" ")) game.step(game.resolve(key));
      return game.view().level.name;
    });
    expect(exits.map((text) => text.split(":")[0])).toEqual(ends);
    expect(ends.toSorted()).toEqual(["Ice", "Sky"]);
  });

  it("carries coins and the used reset on, but not the key", () => {
    const game = runOf(SHORT_RUN);
    game.step("reset");
    const { coins, inventory, resetsLeft } = playUntil(game, inShop).view();
    expect(coins).toBeGreaterThanOrEqual(30);
    expect([resetsLeft, inventory.filter(({ kind }) => kind === "key")]).toEqual([0, []]);
  });

  it("resets to the start of the level, with what Mario brought", () => {
    const game = playUntil(runOf(SHORT_RUN), inShop);
    const state = () => [game.view().rows(), game.view().coins, game.view().inventory.length];
    const before = state();
    game.step("buy:super-mushroom");
    expect(state()).not.toEqual(before);
    game.step("reset");
    expect(state()).toEqual(before);
  });

  it("is the same when saved and loaded on every turn, and undoes across levels", () => {
    const game = runOf(SHORT_RUN, "2");
    const other = new Playthrough(game.plan, "2");
    const sums = [];
    while (!game.isOver) {
      sums.push(game.sum());
      const id = choose(game);
      other.restore(JSON.parse(JSON.stringify(other.snapshot())));
      expect(other.step(id)).toEqual(game.step(id));
      expect(everyField(other.world)).toEqual(everyField(game.world));
    }
    for (const sum of sums.toReversed()) {
      game.undo();
      expect(game.sum()).toBe(sum);
    }
  });

  it("counts the turn for which a star outlasts an exit", () => {
    const game = playUntil(runOf(SHORT_RUN), inShop);
    const star = game.content.effects.find(({ name }) => name === "invincible");
    game.world.mario.gainEffect(star, game.view().turn + 4);
    for (const key of "8 6 6 6 6".split(" ")) game.step(game.resolve(key));
    expect(game.view().mario.statuses).toMatchObject([{ turnsLeft: 1 }]);
    game.step("wait");
    expect(game.view().mario.statuses).toEqual([]);
  });

  it("keeps later levels from a copy", () => {
    const game = playUntil(runOf(SHORT_RUN), inShop);
    const copy = game.fork();
    for (const key of "8 6 6 6 6".split(" ")) copy.step(copy.resolve(key));
    expect([copy.isOver, copy.view().level.name]).toEqual([true, "Shop"]);
  });

  it("adds up the handicaps of a rank", () => {
    const game = runOf(SHORT_RUN, "1", { rank: 2 });
    expect([game.view().timeLeft, game.view().mario.hp]).toEqual([40, 2]);
    const mushroom = ({ id }) => id === "buy:super-mushroom";
    expect(playUntil(game, inShop).menu().find(mushroom).offer.price).toBe(20);
  });
});

describe("the clock", () => {
  it("warns, brings Lakitu, and leaves no corner safe and nothing to earn", () => {
    const game = adventure("m#...... ##...... ........", { head: "clock = 12" });
    expect(game.do("5*2").eventsOf("hurry")).toEqual([{ type: "hurry", turns: 10 }]);
    expect(game.do("5*9").actor("lakitu")).toBeUndefined();
    expect(game.do("5").actor("lakitu")).toBeDefined();
    while (!game.isOver && game.stepsPlayed < 200) game.do("5");
    expect([game.outcome, game.coins]).toEqual(["lost", 0]);
  });
});

describe("the further goals", () => {
  it("sweep opens the flag only to one who has cleared the room", () => {
    const game = adventure("m>..g", { goal: "sweep" });
    expect(game.do("6").outcome).toBe("playing");
    expect(game.do("leap:e").do("4 4").outcome).toBe("won");
  });

  it("escort waits for Peach, who cannot leap", () => {
    expect(adventure("Pm..>", { goal: "escort" }).film("6 6")).toEqual([".Pm.>", "..Pm>"]);
    expect(adventure("Pm..>", { goal: "escort" }).do("6*3").outcome).toBe("won");
    expect(adventure("Pm:.>", { goal: "escort" }).do("leap:e 6").outcome).toBe("playing");
  });
});

it.each([
  ['goals = ["key"]', 'goals = ["kye"]', "must be one of flag"],
  ['items = ["coin"]', 'items = ["coins"]', 'did you mean "coin"?'],
  ["?.....\n", "?....\n", "a room is 6 by 5 tiles"],
  ["?.....\n", "?....§\n", "unknown glyph"],
  [".??.E\n", ".??..\n", "two exits"],
  ['role = "shop"', 'role = "arena"', "has no piece that is a shop"],
  ["fire-flower = 20", "goomba = 20", "Toad cannot sell goomba"],
  ["fire-flower = 20", "coin = 20", "Toad cannot sell coin"],
  ["{ mario = { hp = 2 } }", "{ mario = { hpp = 2 } }", 'did you mean "mario.hp"?'],
  [
    'name = "Field"',
    'name = "Field"\ninstead = true',
    "Field has no world before it to be the other choice to",
  ],
  ['name = "Home"', 'name = "Home"\ninstead = true', "Home would be a third choice"],
  ["?.....\n", "?....>\n", "a level is left only by its exits"],
  ["[shop]", '[legend]\n3 = "goomba"\n[shop]', 'the glyph "3" is kept for'],
  ["[shop]", '[kinds.imp]\nlike = "goomba"\nglyph = "1"\n[shop]', 'the glyph "1" is kept for'],
])("check finds %j turned into %j", (right, wrong, cause) => {
  expect(checkRun(SHORT_RUN).errors).toEqual([]);
  expect(checkRun(SHORT_RUN.replace(right, wrong)).errors).toContainEqual(
    expect.objectContaining({ line: expect.any(Number), message: expect.stringContaining(cause) }),
  );
});

it.each([
  ["256 KiB", SHORT_RUN + "#".repeat(256 * 1024)],
  ["500 entries", SHORT_RUN + SHORT_RUN.slice(SHORT_RUN.indexOf("[[piece]]")).repeat(72)],
  ["12 entries", SHORT_RUN + '[[rank]]\nabout = "more"\n'.repeat(11)],
  [
    "8 entries",
    SHORT_RUN.replace("levels = [", `$&${'{ goals = ["key"], clock = 9 },'.repeat(8)}`),
  ],
])("refuses a run past the limit of %s", (limit, text) => {
  expect(() => readRun(text)).toThrow(`the limit of ${limit}`);
});

it.each([
  ["tonic", "price = 7", 14],
  ["super-mushroom", "", 20],
])("sells a run's own %s as the run defines it", (name, more, price) => {
  const kind = `[kinds.${name}]\nlike = "super-mushroom"\nheal = 2\n${more}\n`;
  const maker = new LevelMaker(readRun(SHORT_RUN.replace("[shop]", `${kind}[shop]`)), "1", {
    rank: 2,
  });
  const shop = stopsOn(maker.itinerary, 0).find(({ level }) => !level);
  const ware = readWorld(maker.make(shop)).content.stock.find(({ kind }) => kind.id === name);
  expect([ware.price, ware.kind.numbers.heal]).toEqual([price, 2]);
});

describe("the bundled run", () => {
  const run = readRun(readFileSync("maps/runs/adventure.toml", "utf8"));

  it(`makes levels that pass the checker and start safe, on ${scaled(6)} seeds`, () => {
    for (const [index, seed] of seeds(scaled(6)).entries()) {
      const hero = edition.heroes[index % edition.heroes.length].name;
      const maker = new LevelMaker(run, seed, { hero, rank: 1 + (index % run.rank.length) });
      for (const stop of stopsOn(maker.itinerary, index % 2)) {
        const source = maker.make(stop);
        const where = `${stop.name} of seed ${seed}`;
        expect(faultsOf(source), where).toEqual([]);
        const [{ width, height }] = readWorld(source).zones;
        expect([width <= 24, height <= 11], where).toEqual([true, true]);
      }
    }
  });

  it("has nothing to farm, even where enemies breed or get up again", () => {
    const maker = new LevelMaker({ ...run, rules: { mario: { hp: 999 } } }, "1", {});
    for (const stop of stopsOn(maker.itinerary, 0).filter(({ number }) =>
      [10, 14].includes(number),
    ))
      expect(farmIn(maker.make(stop), 120), stop.name).toBeUndefined();
  });

  it("is another for each seed, and the same for one", () => {
    const first = (seed) => {
      const maker = new LevelMaker(run, seed, {});
      return maker.make(maker.itinerary.stopAt([])).text;
    };
    expect(new Set([...seeds(20), ...seeds(20)].map(first)).size).toBe(20);
  });
});
