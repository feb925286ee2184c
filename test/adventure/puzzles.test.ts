import { describe, expect, it } from "vitest";
import { worthTrying } from "../../src/bot/search/solver";
import { startPlayer } from "../../src/bot/strategies";
import { PUZZLES } from "../../src/cli/files/bundled";
import { readWorldSource } from "../../src/cli/files/world-choice";
import { judgePar } from "../../src/cli/solving";
import { Playthrough } from "../../src/playthrough/playthrough";
import { checkWorld } from "../../src/worlds/checker/check-world";
import { bundledWorld } from "../support/bundled";

const NAMES = Array.from({ length: 30 }, (_, index) => `puzzle-${index + 1}`);
const HARD = NAMES.slice(20);
const MOST_SHORTEST_WINS = 2;
/** Over ten times any par, and well past the turn at which the planner starts to try other ways. */
const PLANNER_TURNS = 150;

const planOf = (name) => bundledWorld(name).plan;
const start = (name) => new Playthrough(planOf(name), "1");

/** The fewest turns that win, and in how many ways. */
function shortestWins(game) {
  const seen = new Set([game.stateKey()]);
  let layer = [{ game, ways: 1 }];
  for (let turns = 1; layer.length > 0; turns++) {
    const next = new Map();
    let wins = 0;
    for (const { game: before, ways } of layer) {
      for (const id of worthTrying(before)) {
        const after = before.fork();
        after.step(id);
        if (after.isOver) {
          if (after.view().outcome === "won") wins += ways;
          continue;
        }
        const position = after.stateKey();
        if (!seen.has(position)) next.set(position, { game: after, ways: 0 });
        seen.add(position);
        if (next.has(position)) next.get(position).ways += ways;
      }
    }
    if (wins > 0) return { turns, wins };
    layer = [...next.values()];
  }
  return undefined;
}

/** A new planner plays each turn. One with a memory would notice a loop, and then look farther. */
function isWonByLookingTwoAhead(name) {
  const game = start(name);
  while (!game.isOver && game.stepsPlayed < PLANNER_TURNS)
    game.step(startPlayer(game, "planner", 2)(game).id);
  return game.view().outcome === "won";
}

describe("the bundled puzzles", () => {
  it("are thirty, numbered without gaps, each with a name of its own", () => {
    expect(PUZZLES.names()).toEqual(NAMES);
    expect(new Set(NAMES.map((name) => planOf(name).name)).size).toBe(NAMES.length);
  });

  it.each(NAMES)("%s is one small room, with one heart and one line of text", (puzzle) => {
    const { name, description, zones } = planOf(puzzle);
    const view = start(puzzle).view();
    expect(zones).toHaveLength(1);
    expect(view.zone).toBe(name);
    expect(view.width).toBeLessThanOrEqual(20);
    expect(view.height).toBeLessThanOrEqual(9);
    expect(view.mario.hp).toBe(1);
    expect(description).toMatch(/^.{1,78}$/);
  });

  it.each(NAMES)("%s passes check, which proves its par", (name) => {
    expect(planOf(name).par).toBeGreaterThan(0);
    const verdict = checkWorld(readWorldSource(PUZZLES.pathOf(name)), { judgePar });
    expect(verdict).toEqual({ errors: [], warnings: [] });
  });

  it("use every goal", () => {
    const goals = new Set(NAMES.map((name) => planOf(name).goal.name));
    expect(goals).toEqual(new Set(["flag", "clear", "rescue"]));
  });

  it("begin with eight that looking two turns ahead can win", () => {
    expect(NAMES.slice(0, 8).filter(isWonByLookingTwoAhead)).toEqual(NAMES.slice(0, 8));
  });
});

describe.each(HARD)("%s, one of the last ten,", (name) => {
  it(`takes 8 turns or more, in at most ${MOST_SHORTEST_WINS} ways`, () => {
    const { turns, wins } = shortestWins(start(name));
    expect(turns).toBe(planOf(name).par);
    expect(turns).toBeGreaterThanOrEqual(8);
    expect(wins).toBeLessThanOrEqual(MOST_SHORTEST_WINS);
  });

  it("is not won by looking two turns ahead", () => {
    expect(isWonByLookingTwoAhead(name)).toBe(false);
  });
});
