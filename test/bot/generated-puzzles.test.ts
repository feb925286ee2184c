import { describe, expect, it } from "vitest";
import { generatePuzzle } from "../../src/bot/puzzles/generate-puzzle";
import { THEMES } from "../../src/bot/puzzles/themes";
import { solve } from "../../src/bot/search/solver";
import { startPlayer } from "../../src/bot/strategies";
import { Playthrough } from "../../src/playthrough/playthrough";
import { puzzleVersion } from "../../src/playthrough/scores/puzzles";
import { Task } from "../../src/support/task";
import { checkWorld } from "../../src/worlds/checker/check-world";
import { readWorld } from "../../src/worlds/world-file";

// A seed gives the same puzzle in every release. Add to this list; never change what is in it.
// These seeds were chosen because their puzzles take few states to find.
const PINNED = [
  ["easy", "2", "c7c5250e"],
  ["easy", "3", "6b1e2387"],
  ["easy", "4", "3edb246f"],
  ["easy", "6", "2d291759"],
  ["easy", "9", "f673afcd"],
  ["easy", "10", "659b073c"],
  ["easy", "11", "aaec4478"],
  ["easy", "12", "03f953e0"],
  ["easy", "13", "8f6a88e6"],
  ["easy", "22", "d0b3c8b7"],
  ["easy", "23", "c552ee84"],
  ["medium", "5", "5078e132"],
  ["medium", "8", "0190e74c"],
  ["medium", "12", "6d52c81f"],
  ["medium", "14", "c8f281b5"],
  ["medium", "17", "f5bef9c0"],
  ["medium", "21", "869b8536"],
  ["medium", "34", "d16f33e5"],
  ["hard", "9", "f2e92501"],
  ["hard", "28", "8b8c921f"],
];
const PARS = { easy: [3, 6], medium: [5, 8], hard: [8, 14] };

const start = (text) => new Playthrough(readWorld({ syntax: "toml", text }), "1");
function played(text, ids) {
  const game = start(text);
  for (const id of ids) game.step(id);
  return game;
}

/** Whether some win takes exactly this many turns, and none fewer. */
function hasPar(text, par) {
  let layer = [start(text)];
  for (let turn = 1; turn <= par; turn++) {
    const after = layer.flatMap((game) =>
      game.choices().flatMap((id) => (id === "reset" ? [] : game.forkAfter(id))),
    );
    if (after.some((game) => game.view().outcome === "won")) return turn === par;
    const alive = after.filter((game) => !game.isOver);
    layer = [...new Map(alive.map((game) => [game.stateKey(), game])).values()];
  }
  return false;
}

function withoutActor(text, { x, y }) {
  const rows = text.split("\n");
  const row = rows.indexOf("map = '''") + 1 + y;
  return rows.with(row, `${rows[row].slice(0, x)}.${rows[row].slice(x + 1)}`).join("\n");
}

describe("a generated puzzle", () => {
  // The promises are checked by the game's solver and planner, which the generator does not use.
  it.each(PINNED)("%s %s is as it was released, and keeps its promises", (grade, seed, version) => {
    const { source, solution, trap } = new Task(generatePuzzle(grade, seed)).finish();
    const { text } = source;
    expect(puzzleVersion(text)).toBe(version);
    expect(checkWorld(source).errors).toEqual([]);

    const game = start(text);
    const { par } = game.plan;
    const { actions, wins } = solve(game, { countsWins: true });
    expect([actions.length, solution.length]).toEqual([par, par]);
    expect(par).toBeGreaterThanOrEqual(PARS[grade][0]);
    expect(par).toBeLessThanOrEqual(PARS[grade][1]);
    expect(wins).toBeLessThanOrEqual(3);
    expect(played(text, solution).view().outcome).toBe("won");

    const trapped = played(text, trap);
    expect([trapped.isOver, solve(trapped).result]).toEqual([false, "unsolvable"]);
    for (const enemy of game.view().enemies)
      expect(hasPar(withoutActor(text, enemy), par), enemy.kind).toBe(false);

    if (grade === "easy") return;
    while (!game.isOver && game.stepsPlayed < par)
      game.step(startPlayer(game, "planner", 2)(game).id);
    expect(game.view().outcome).not.toBe("won");
  });

  it("is the same however its work is sliced, and beside other work", () => {
    const tasks = ["4", "22"].map((seed) => new Task(generatePuzzle("easy", seed)));
    while (tasks.filter((task) => !task.advance(7)).length > 0);
    const versions = tasks.map((task) => puzzleVersion(task.finish().source.text));
    expect(versions).toEqual(["3edb246f", "d0b3c8b7"]);
  });

  it("is refused at the limit of states, but only when it is asked for", () => {
    const task = new Task(generatePuzzle("hard", "9", 50));
    expect(task.advance(Infinity)).toBe(true);
    expect(() => task.finish()).toThrow("within the limit of 50 states");
  });

  it("is drawn from these glyphs alone, whatever kinds the edition gains", () => {
    const glyphs = THEMES.map((theme) => [theme.glyphs, theme.grounds, theme.cast].join(" "));
    expect(puzzleVersion(`themes = ${JSON.stringify(glyphs)}`)).toBe("17f9f615");
  });
});

describe("the solver's count of shortest wins", () => {
  const flagRoom = (map) => `edition = "adventure"\ngoal = "flag"\n[[zone]]\nmap = '''\n${map}'''`;

  it.each([
    ["m>", 1, 1],
    ["m..>", 2, 2],
    // Two leaps would need a rest, so one leap and two steps come in three orders.
    ["m...>", 3, 3],
  ])("in %j is of %i turns, in %i ways", (map, par, wins) => {
    const solution = solve(start(flagRoom(map)), { countsWins: true });
    expect([solution.actions.length, solution.wins]).toEqual([par, wins]);
  });
});
