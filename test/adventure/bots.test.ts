import { describe, expect, it } from "vitest";
import { randomLevel } from "../../bench/levels";
import { advise, playOut } from "../../src/bot/play";
import { solve } from "../../src/bot/search/solver";
import { WinWatch } from "../../src/bot/search/win-watch";
import { startPlayer } from "../../src/bot/strategies";
import { Playthrough } from "../../src/playthrough/playthrough";
import { readWorld } from "../../src/worlds/world-file";
import { seeds } from "../support/bundled";
import { adventure } from "./support";

const BOWLING = "m.K.S.S:";

/** The fewest turns that win unhurt, by trying every line with no memory of positions. */
function byBruteForce(game, most) {
  let games = [game];
  for (let turns = 1; turns <= most; turns++) {
    games = games
      .flatMap((before) =>
        before.choices().map((id) => {
          const after = before.fork();
          after.step(id);
          return after;
        }),
      )
      .filter((after) => !after.wasWounded);
    if (games.some((after) => after.view().outcome === "won")) return turns;
  }
  return undefined;
}

describe("the solver", () => {
  it("finds the stomp and the kick", () => {
    const game = adventure(BOWLING, { goal: "clear" });
    expect(solve(game)).toEqual({ result: "solved", actions: ["leap:e", "shove:e"] });
    expect(game.stepsPlayed).toBe(0);
  });

  it.each(["m..g ..g.", "m.F.: .K...", "m..o S...", "m=H. ..:g", "m.S: g..."])(
    "agrees with brute force on %s",
    (picture) => {
      const game = adventure(picture, { goal: "clear" });
      const { actions = [] } = solve(game);
      const isShort = actions.length > 0 && actions.length <= 5;
      expect(byBruteForce(game, 5)).toBe(isShort ? actions.length : undefined);
      for (const id of actions) game.step(id);
      expect([game.isOver, game.hp]).toEqual([actions.length > 0, 3]);
    },
  );

  it("counts no win that costs a heart, unless it is told to", () => {
    const hurt = adventure("##S## m...> ##S##", { goal: "flag" });
    expect([solve(hurt).result, solve(hurt, { mayBeHurt: true }).result]).toEqual([
      "unsolvable",
      "solved",
    ]);
  });

  it("gives up past its limit of states", () => {
    const game = new Playthrough(readWorld(randomLevel("1", 15)), "1");
    expect(solve(game, { mostStates: 500 })).toEqual({ result: "gave-up" });
  });

  it("sees when no win is left", () => {
    const game = adventure(BOWLING, { goal: "clear" });
    const watch = new WinWatch(game);
    const isWinLeft = () => {
      watch.think();
      return watch.isWinLeft;
    };
    expect(isWinLeft()).toBe(true);
    const stuck = new WinWatch(adventure("m.S", { goal: "clear" }));
    stuck.think();
    expect(stuck.isWinLeft).toBe(false);
  });
});

describe("the planner", () => {
  const unhurtWins = (strategy, depth) =>
    seeds(6).filter((seed) => {
      const game = new Playthrough(readWorld(randomLevel(seed, 17)), seed);
      const decide = startPlayer(game, strategy, depth);
      while (!game.isOver && !game.wasWounded && game.stepsPlayed < 100) game.step(decide(game).id);
      return game.view().outcome === "won" && !game.wasWounded;
    }).length;

  it("gains by looking further ahead", () => {
    const [heedless, one] = [unhurtWins("rush"), unhurtWins("planner", 1)];
    expect(heedless).toBeLessThan(one);
    expect(one).toBeLessThan(unhurtWins("planner", 4));
  });

  it("fetches the key from another zone, and frees Peach", () => {
    const game = adventure("m.P.C | C.g.k");
    playOut(game, "planner");
    expect([game.outcome, game.hp]).toEqual(["won", 3]);
  });
});

describe("a hint", () => {
  const hint = (picture, options) => {
    const { entry, reason } = advise(adventure(picture, options));
    return [entry.id, reason];
  };

  it("is the planner's choice, with its reason", () => {
    expect(hint("m.g.......>", { goal: "flag" })).toEqual(["leap:e", { defeats: 1, within: 1 }]);
    expect(hint("m..........>", { goal: "flag" })[1]).toBe("nearer");
  });

  it("is the solver's in a puzzle, however far off the win is", () => {
    expect(hint("m..........>", { goal: "flag", head: "par = 8" })[1]).toEqual({ winsIn: 8 });
    expect(hint("m.S", { goal: "clear", head: "par = 1" })).toEqual(["reset", "no-win"]);
  });
});
