import { describe, expect, it, vi } from "vitest";
import { adventure as edition } from "../../src/editions/adventure/adventure";
import { AdventureWorld } from "../../src/editions/adventure/adventure-world";
import { warnedMenu } from "../../src/playthrough/corners";
import { Playthrough } from "../../src/playthrough/playthrough";
import { LIMITS } from "../../src/support/limits";
import { boardOf } from "../../src/ui/json/frame";
import { planOf } from "../support/play";
import { holds } from "../support/properties";
import { gamesOf, planFor } from "../support/random-worlds";
import { adventure } from "./support";

/** After a wait, a leap east ends in the bullet's way, with no leap left to get over it. */
const LANE = "m.....I";

const cornering = (game) =>
  warnedMenu(game)
    .filter(({ corners }) => corners)
    .map(({ id }) => id);

const safeChoices = (game) =>
  game
    .menu()
    .filter(({ id, forecast }) => forecast.harm === 0 && game.choices().includes(id))
    .map(({ id }) => id);

/** The definition, with no ordering and no shortcut. */
const corneringByDefinition = (game) =>
  safeChoices(game).filter((id) => {
    const after = game.fork();
    after.step(id);
    return !after.isOver && safeChoices(after).every((reply) => reply === "reset");
  });

/** Calls `check` at the first turns of random worlds. */
function inRandomWorlds(runs, turns, check) {
  holds(runs, gamesOf(edition), ({ seed, picks, ...world }) => {
    const game = new Playthrough(planFor(world, edition), seed);
    for (const pick of picks.slice(0, turns)) {
      if (game.isOver) break;
      check(game);
      const ids = game.choices();
      game.step(ids[pick % ids.length]);
    }
  });
}

function turnsPlayedBy(work) {
  const spy = vi.spyOn(AdventureWorld.prototype, "playTurn");
  work();
  const turns = spy.mock.calls.length;
  spy.mockRestore();
  return turns;
}

describe("the warning of a corner", () => {
  it("agrees with the exhaustive definition in random worlds, and changes nothing", () => {
    let found = 0;
    inRandomWorlds(100, 5, (game) => {
      const before = JSON.stringify(game.snapshot());
      const wanted = corneringByDefinition(game);
      expect(cornering(game)).toEqual(wanted);
      expect(JSON.stringify(game.snapshot())).toBe(before);
      found += wanted.length;
    });
    expect(found).toBeGreaterThan(0);
  });

  it("does not count the reset as a way out", () => {
    const game = adventure(LANE).do("5");
    expect(cornering(game)).toEqual(["leap:e"]);
    expect(safeChoices(game.do("a6"))).toEqual(["reset"]);
  });

  it("is not given in a puzzle, with dice, or when it is turned off", () => {
    expect(cornering(adventure(LANE, { head: "par = 3" }).do("5"))).toEqual([]);
    const classic = new Playthrough(planOf("m.g"), "1");
    expect(warnedMenu(classic)).toBe(classic.menu());
    const game = adventure(LANE).do("5");
    expect(warnedMenu(game, false).some(({ corners }) => corners)).toBe(false);
  });

  it("plays one turn for a choice whose likeliest reply is safe, and only once", () => {
    const game = adventure("....... ....... ..m...g ....... .......");
    const choices = safeChoices(game).length;
    expect(turnsPlayedBy(() => warnedMenu(game))).toBe(0);
    expect(turnsPlayedBy(() => cornering(game))).toBe(choices);
    expect(turnsPlayedBy(() => cornering(game))).toBe(0);
  });

  it.each([
    ["things", ["|", ...Array(10).fill("$".repeat(LIMITS.cornerThings / 10))]],
    ["tiles", ["|", ...Array(100).fill(".".repeat(LIMITS.cornerTiles / 100))]],
  ])("costs nothing past the limit of %s", (_limit, rows) => {
    const game = adventure([LANE, ...rows].join(" ")).do("5");
    game.menu();
    expect(turnsPlayedBy(() => expect(cornering(game)).toEqual([]))).toBe(0);
  });
});

describe("an actor's next tile", () => {
  const nextTiles = (game) => boardOf(game.view()).actors.map(({ next }) => next);

  it("is where a wait leaves it, in random worlds", () => {
    inRandomWorlds(150, 10, (game) => {
      const after = game.fork();
      after.step("wait");
      const wanted = game.view().actors.map(({ id }) => {
        const actor = after.view().actors.find((other) => other.id === id);
        return actor ? { x: actor.x, y: actor.y } : null;
      });
      expect(nextTiles(game)).toEqual(wanted);
    });
  });

  it("is null for a bomb that goes off", () => {
    const game = adventure("m.o");
    for (let turn = 0; turn < 9 && nextTiles(game)[0]; turn++) game.do("5");
    expect(nextTiles(game)).toEqual([null]);
    expect(game.do("5").view().actors).toEqual([]);
  });

  it("is not told where there are dice", () => {
    expect(nextTiles(new Playthrough(planOf("m.g"), "1"))).toEqual([undefined]);
  });
});
