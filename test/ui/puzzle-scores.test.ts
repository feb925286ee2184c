import { describe, expect, it } from "vitest";
import { EDITIONS } from "../../src/editions/editions";
import { jsonLine } from "../../src/playthrough/game-file/format";
import { puzzleVersion, recordOf } from "../../src/playthrough/scores/puzzles";
import { readScores, scoreOf } from "../../src/playthrough/scores/scores";
import { frameHeaderOf } from "../../src/ui/json/frame";
import { bestText, scoreLines } from "../../src/ui/wording/records/scores";
import { summaryText } from "../../src/ui/wording/records/summary";
import { recorded } from "../support/recorded";
import { screenOf } from "../support/screen";

const PUZZLE = `edition = "adventure"
name = "Past the Goomba"
goal = "flag"
par = 6
[[zone]]
name = "Room"
map = """
m^...>
..g...
"""
`;
const HURT = "move:e move:e leap:e move:e";

let games = 0;
function played(choices, text = PUZZLE) {
  const { game } = recorded({ syntax: "toml", text });
  for (const choice of choices.split(" ")) game.step(choice);
  const score = scoreOf(game, `2026-01-01T00:00:${String(++games).padStart(2, "0")}.000Z`);
  return { game, score: { ...score, id: String(games) } };
}
const rowsOf = (...scores) =>
  scoreLines(readScores(scores.map(jsonLine).join("")).scores, EDITIONS).slice(2);

describe("a puzzle's win that cost a heart", () => {
  it("is marked, and ranks below a slower win that did not", () => {
    const { game, score } = played(HURT);
    const unhurt = { ...score, id: "other", turns: 7, heartsLost: 0 };
    expect(score.heartsLost).toBeGreaterThan(0);
    expect(summaryText(game.view(), game)[0]).toMatch(/It cost \d hearts?\. Par is 6, unhurt/);
    expect(rowsOf(score)).toEqual([expect.stringMatching(/won, hurt +4 +6/)]);
    expect(rowsOf(score, unhurt)).toEqual([expect.stringMatching(/won +7 +6/)]);
    expect(bestText(recordOf(score, [score, unhurt]))).toBe("4 (hurt)");
    expect(bestText(recordOf(score, [{ ...unhurt, turns: 6 }]))).toBe("6 *");
  });

  it("is not par even if it took par's turns and the heart was healed", () => {
    const { game, score } = played(
      "move:e consume:super-mushroom leap:e move:e move:e",
      PUZZLE.replace("par = 6", "par = 5"),
    );
    expect(game.view().outcome).toBe("won");
    expect(summaryText(game.view(), game)[0]).not.toContain("That is par");
    expect(recordOf(score, [score]).hasMadePar).toBe(false);
  });
});

describe("an edited puzzle", () => {
  it("has its own row and best, and older scores stay listed", () => {
    const { score } = played(HURT);
    const edited = played(HURT, PUZZLE.replace("..g...", "..g..#")).score;
    const released = { ...score, id: "old", version: undefined, heartsLost: undefined };
    expect(rowsOf(released, score, edited)).toEqual([
      expect.stringMatching(/2026-01-01$/),
      expect.stringMatching(/won, hurt.*(other version|older score)$/),
      expect.stringMatching(/won, hurt.*(other version|older score)$/),
    ]);
    expect(recordOf(edited, [score])).toBeUndefined();
    expect(recordOf(edited, [released]).best).toBe(4);
  });

  it("is not one that was only renamed, commented or saved with other line endings", () => {
    const resaved = `# Mine\n${PUZZLE.replace("Past the", "By the")}`.replaceAll("\n", "\r\n");
    expect(puzzleVersion(resaved)).toBe(puzzleVersion(PUZZLE));
  });
});

it("shows a puzzle's name, and not its zone's", () => {
  const { game } = recorded({ syntax: "toml", text: PUZZLE });
  expect(screenOf(game).text()).toContain("Past the Goomba");
  expect(frameHeaderOf(game)).toMatchObject({ name: "Past the Goomba", zone: "Room" });
});
