import { describe, expect, it } from "vitest";
import { advise } from "../../src/bot/play";
import { Random } from "../../src/engine/random";
import { Playthrough } from "../../src/playthrough/playthrough";
import { refusalOf } from "../../src/playthrough/refusal";
import { UndoablePlaythrough } from "../../src/playthrough/undoable-playthrough";
import { whyRefused } from "../../src/ui/wording/choices/refusals";
import { bundledGame, bundledWorld } from "../support/bundled";
import { everyField, everyTile } from "../support/every-field";
import { play } from "../support/play";
import {
  asksForHint,
  brokenInvariants,
  EFFORT,
  holds,
  pick,
  runsFor,
  TESTED_EDITIONS,
} from "../support/properties";
import { gamesOf, planFor } from "../support/random-worlds";

const reload = (game) => game.restore(JSON.parse(JSON.stringify(game.snapshot())));

/** Plays one game twice, and lets `meddle` at the second before each turn. */
function staysTheSame(edition, runs, meddle, compare = (game) => game.snapshot()) {
  holds(runsFor(edition, runs), gamesOf(edition), ({ seed, picks, ...world }) => {
    const plan = planFor(world, edition);
    const alone = new Playthrough(plan, seed);
    const history = picks.map((number) => [pick(alone, number), compare(alone)]);
    const game = new Playthrough(plan, seed);
    const rival = new Playthrough(plan, `${seed}!`);
    picks.forEach((number, turn) => {
      meddle(game, rival, number);
      expect([pick(game, number), compare(game)]).toEqual(history[turn]);
    });
  });
}

describe.each(TESTED_EDITIONS)("a game of $name is the same", (edition) => {
  it("when played in turns with another", () => {
    staysTheSame(edition, 40, (_game, rival, number) => pick(rival, number));
  });

  it("when saved and loaded after every turn", () => {
    staysTheSame(edition, 60, reload, ({ world }) => everyField(world));
  });

  it("after any looks, hints and refused input", () => {
    staysTheSame(edition, 40, (game) => {
      game.view().rows();
      game.known = {};
      game.menu();
      if (asksForHint(edition, game.stepsPlayed)) advise(game);
      for (const typed of ["nonsense", "drop:key", "099"]) {
        expect(refusalOf(() => game.step(game.resolve(typed)))).toBeTruthy();
      }
    });
  });

  it("when every tile ticks, and not only the live ones", () => {
    staysTheSame(edition, 100, ({ world }) => {
      for (const zone of world.maps) zone.liveLocations = () => everyTile(zone);
    });
  });
});

it("shows a field that the snapshot forgets", () => {
  const game = play("mK");
  [...game.world.actors][1].grudge = 1;
  const before = everyField(game.world);
  reload(game);
  expect(everyField(game.world)).not.toEqual(before);
});

describe("the invariants hold", () => {
  it.each(TESTED_EDITIONS)("under any choices in crowded worlds of $name", (edition) => {
    holds(runsFor(edition, 200), gamesOf(edition), ({ seed, picks, ...world }) => {
      const game = new Playthrough(planFor(world, edition), seed);
      for (const number of picks) {
        pick(game, number);
        expect(brokenInvariants(game)).toEqual([]);
        const tiles = everyTile(game.world.mario.location.map);
        expect([game.view().rows().join(""), game.view().groundRows().join("")]).toEqual([
          tiles.map(({ glyph }) => glyph).join(""),
          tiles.map(({ ground }) => ground.appearance.glyph).join(""),
        ]);
        expect(new Set(game.menu().map(({ key }) => key)).size).toBe(game.menu().length);
      }
    });
  });

  it(`for ${20_000 * EFFORT} random turns over generated worlds`, () => {
    const dice = new Random("1", "test");
    for (let turns = 0, seed = 1; turns < 20_000 * EFFORT; seed++) {
      const game = bundledGame("random", String(seed));
      for (; !game.isOver && game.stepsPlayed < 2000; turns++) {
        pick(game, dice.between(0, 1000));
        expect(brokenInvariants(game), `seed ${seed}`).toEqual([]);
      }
    }
  });
});

describe("undo", () => {
  it("goes back through every turn, dice and messages included", () => {
    const game = new UndoablePlaythrough(bundledWorld("classic").plan, "3");
    const history = [];
    while (!game.isOver) {
      history.push([game.sum(), game.events]);
      game.step(advise(game).entry.id);
    }
    expect(history.length).toBeGreaterThan(100);
    for (const state of history.toReversed()) {
      game.undo();
      expect([game.sum(), game.events]).toEqual(state);
    }
    expect([game.undos, whyRefused(game, () => game.undo())]).toEqual([
      history.length,
      "There is no turn to undo.",
    ]);
  });

  it("reaches turns whose snapshots have been thinned out", () => {
    const game = new UndoablePlaythrough(bundledWorld("classic").plan, "1");
    const sums = Array.from({ length: 1500 }, () => game.step("wait") && game.sum());
    for (const turn of [1400, 701, 300, 99]) {
      game.goTo(turn);
      expect(game.sum()).toBe(sums[turn - 1]);
    }
  });
});
