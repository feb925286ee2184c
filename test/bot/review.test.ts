import { readFileSync } from "node:fs";
import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { Review } from "../../src/bot/review";
import { Recording } from "../../src/playthrough/game-file/recording";
import { Playthrough } from "../../src/playthrough/playthrough";
import { adventureText } from "../adventure/support";
import { recorded } from "../support/recorded";

function gameOn(picture, ids = "", options) {
  const { game } = recorded({ syntax: "toml", text: adventureText(picture, options) });
  for (const id of ids.split(" ").filter(Boolean)) game.step(game.resolve(id));
  return game;
}

const found = (game, limit) =>
  new Review(game, limit).think().hearts.map(({ turn, rescue, gaveUp }) => ({
    turn,
    from: rescue?.from,
    line: rescue?.line,
    gaveUp,
  }));

/** Plays a game again from its start, up to the menu of a turn. */
function atMenu({ header, plan, history }, turn) {
  const game = new Playthrough(plan, header.seed);
  for (const { action } of history.turnsSince().slice(0, turn - 1)) game.step(action);
  return game;
}

/** Tries every line, and remembers nothing. */
function canLast(game, turns) {
  if (game.isOver) return game.view().outcome === "won";
  if (turns === 0) return true;
  return game.choices().some((id) => {
    const after = game.copy();
    after.step(id);
    return id !== "reset" && !after.wasWounded && canLast(after, turns - 1);
  });
}

function expectToWork(past, { turn, from, line }) {
  const game = atMenu(past, from);
  const { plan } = game;
  for (const id of line) {
    game.step(id);
    expect([id === "reset", game.wasWounded]).toEqual([false, false]);
  }
  const { outcome } = game.view();
  expect(outcome).not.toBe("lost");
  if (outcome === "playing" && game.plan === plan) expect(game.stepsPlayed).toBe(turn + 2);
  return game;
}

describe("the review", () => {
  it("agrees with a plain exhaustive search on small games", () => {
    const pictures = [
      "S..m..S",
      "S...#S .#m... S..#.S",
      "S.m.g.> T#####S",
      "H..:. S.m~S",
      "So.m.Ku:",
    ];
    const distances = new Set();
    for (const [index, picture] of pictures.entries()) {
      for (let seed = 0; seed < 8; seed++) {
        const random = seedrandom(`${index} ${seed}`);
        const game = gameOn(picture, "", { goal: picture.includes(">") ? "flag" : "rescue" });
        const hits = [];
        while (!game.isOver && game.stepsPlayed < 14) {
          const ids = game.choices();
          game.step(ids[Math.floor(random() * ids.length)]);
          if (game.wasWounded) hits.push(game.stepsPlayed);
        }
        const expected = hits.map((turn) => ({
          turn,
          from: [0, 1, 2, 3, 4]
            .map((back) => turn - back)
            .find((from) => from >= 1 && canLast(atMenu(game, from), turn + 3 - from)),
          gaveUp: false,
        }));
        const hearts = found(game);
        expect(hearts).toMatchObject(expected);
        for (const heart of hearts) {
          if (heart.line) {
            const end = expectToWork(game, heart);
            if (canLast(atMenu(game, heart.from), heart.turn + 4 - heart.from))
              expect(canLast(end, 1)).toBe(true);
          }
          distances.add(heart.from && heart.turn - heart.from);
        }
      }
    }
    expect(distances).toEqual(new Set([0, 1, 2, 3, 4, undefined]));
  });

  it("gives lines that work in a released run", () => {
    const path = "test/fixtures/format-1/5a39e5f/runs/wario-rank-6-short-pin15.jsonl";
    const recording = new Recording(readFileSync(path, "utf8"));
    const hearts = found(recording);
    expect(hearts).toMatchObject([
      { turn: 11, from: 8 },
      { turn: 90, from: 86 },
    ]);
    for (const heart of hearts) expectToWork(recording, heart);
  });

  it("counts a win that comes sooner", () => {
    expect(found(gameOn("Sm>", "5", { goal: "flag" }))).toEqual([
      { turn: 1, from: 1, line: ["move:e"], gaveUp: false },
    ]);
  });

  it("leaves out a heart that was undone", () => {
    const game = gameOn("Sm....", "5");
    game.undo();
    expect(found(game)).toEqual([]);
  });

  it("says that it gave up at its limit, and only then", () => {
    expect(found(gameOn("Sm....", "5"), 2)).toEqual([{ turn: 1, gaveUp: true }]);
    expect(found(gameOn("SmS", "5"))).toEqual([{ turn: 1, gaveUp: false }]);
  });

  it("does not give away what a block holds, even if only that would save the heart", () => {
    const legend = { "[": ["question-block", { holds: "power-star" }] };
    const game = gameOn("[IISS m..ST ...#I", "5 5 5", { legend });
    expect(canLast(atMenu(game, 1), 5)).toBe(true);
    expect(found(game)).toEqual([{ turn: 3, gaveUp: false }]);
  });
});
