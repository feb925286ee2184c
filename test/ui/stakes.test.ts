import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { EDITIONS } from "../../src/editions/editions";
import { FORMAT, jsonLine } from "../../src/playthrough/game-file/format";
import { RecordedPlaythrough } from "../../src/playthrough/game-file/recorded-playthrough";
import { Recording } from "../../src/playthrough/game-file/recording";
import { verify } from "../../src/playthrough/game-file/replay";
import { readGame } from "../../src/playthrough/game-source";
import { readScores, scoreOf } from "../../src/playthrough/scores/scores";
import { confirmingRunner } from "../../src/ui/lines/confirm-assistance";
import { runCommand } from "../../src/ui/lines/commands";
import { ScreenReaderPresenter } from "../../src/ui/plain/screen-reader-presenter";
import { recapText } from "../../src/ui/wording/records/recap";
import { scoreLines } from "../../src/ui/wording/records/scores";
import { summaryText } from "../../src/ui/wording/records/summary";
import { SHORT_RUN } from "../adventure/run-support";
import { adventureText } from "../adventure/support";
import { recorded, recordedOn, resumed } from "../support/recorded";
import { screenOf } from "../support/screen";

const DATE = "2026-01-02T03:04:05.000Z";
const QUESTION = "marks this run as assisted";

function run({ daily, ...setup } = {}) {
  const world = { syntax: "run", text: SHORT_RUN, ...setup };
  const header = { game: "mario-cli", format: FORMAT, version: "test", id: "id", seed: "1" };
  Object.assign(header, { map: "short", edition: "adventure", daily, world });
  const game = new RecordedPlaythrough(header, readGame(world, "1"));
  const file = { text: jsonLine(header) };
  game.journal = (line) => (file.text += line);
  return { game, file };
}

/** By the first exit of each level, until the run ends or a level of that number begins. */
function walk(game, until = Infinity) {
  while (!game.isOver && game.view().level.number < until) {
    const view = game.view();
    const [goal] = ["key", "exit"].flatMap((wanted) =>
      view.findTiles((tile) => tile.holds(({ kind }) => kind === wanted)),
    );
    const { played } = runCommand(`travel ${goal.x},${goal.y}`, game);
    if (played.length === 0) game.step("wait");
  }
  return game;
}

function waitForTheEnd(game) {
  while (!game.isOver) game.step("wait");
  return game;
}

describe("a run's first undo or hint", () => {
  it.each([
    ["z", "Undone", { undos: 1, hints: 0 }],
    ["o", "Hint (", { undos: 0, hints: 1 }],
  ])("by %s waits for Enter, once, also across a resume", (key, answer, counts) => {
    const { game, file } = run();
    const { type, settle } = screenOf(game);
    expect(type("5", "5", "5", key)).toContain(QUESTION);
    expect(type(key)).toContain("still unassisted");
    expect(game).toMatchObject({ undos: 0, hints: 0, stepsPlayed: 3 });
    type(key, "\r");
    expect(settle()).toContain(answer);
    const again = resumed(file.text);
    expect(again).toMatchObject(counts);
    const later = screenOf(again);
    later.type("o");
    expect([later.settle(), later.type("z")].join()).toMatch(/Hint \([^]*Undone/);
  });

  it("is not asked about where it would be refused, in classic or in a puzzle", () => {
    expect(screenOf(run().game).type("z")).toContain("no turn to undo");
    const puzzle = {
      syntax: "toml",
      text: adventureText("m..>", { goal: "flag", head: "par = 2" }),
    };
    for (const { game } of [recordedOn("m."), recorded(puzzle)])
      expect(screenOf(game).type("6", "z")).toContain("Undone");
  });

  it("asks at a prompt too, where y is then no step", () => {
    const { game } = run();
    const ask = confirmingRunner();
    const said = (...lines) => lines.map((line) => ask(line, game).messages.join()).at(-1);
    for (const aid of ["undo", " Z ", "retry", "hint"]) expect(said("5", aid)).toContain(QUESTION);
    expect(said("n")).toContain("still unassisted");
    expect(game).toMatchObject({ undos: 0, hints: 0, stepsPlayed: 4 });
    expect(said("z", "y")).toBe("Undone: back to turn 4.");
    expect(said("hint")).toContain("Hint (");
  });
});

describe("a hint", () => {
  it("is in the file at once, which still verifies", () => {
    const { game, file } = recordedOn("m.");
    game.step("wait");
    game.countHint();
    expect(resumed(file.text)).toMatchObject({ hints: 1, isHinted: true });
    expect(verify(new Recording(file.text))).toBeUndefined();
    const kept = readFileSync("test/fixtures/format-1/with-runs/killed-after-a-hint.jsonl", "utf8");
    expect(resumed(kept)).toMatchObject({ hints: 1, isHinted: true, stepsPlayed: 1 });
  });

  it("on every turn does not fill the file", () => {
    const { game, file } = recordedOn("m.");
    game.roomForHints = 1000;
    for (let turn = 0; turn < 20; turn++) {
      game.countHint();
      game.step("wait");
    }
    expect(file.text.match(/"snapshot"/g).length).toBeLessThan(5);
    expect(resumed(file.text).hints).toBe(20);
  });
});

describe("a run's end", () => {
  it("is scored by levels, coins, hearts and speed", () => {
    const game = walk(run({ hero: "luigi", rank: 2 }).game);
    const { turns, coins, ...score } = scoreOf(game, DATE);
    const points = 3 * 1000 + coins * 10 + 5000 + 2 * 500 + (1500 - turns) * 5;
    expect(score).toMatchObject({ hero: "luigi", rank: 2, level: 3, points, assisted: false });
    expect(summaryText(game.view(), game)).toContain(
      `Luigi, rank 2: ${points} points, unassisted.`,
    );
  });

  it("of a daily tells how each world went, also after a resume", () => {
    const { game, file } = run({ daily: true, rank: 2 });
    game.countHint();
    const first = walk(game, 2).stepsPlayed;
    const { name } = game.view().level;
    const { turns, points } = scoreOf(waitForTheEnd(game), DATE);
    const again = resumed(file.text);
    const lines = summaryText(again.view(), again).slice(3);
    expect(lines).toEqual([
      expect.stringMatching(/^mario-cli daily 1: killed by .* in \w+, \d+ turns, 0 undos, 1 hint$/),
      `Mario, rank 2: ${points} points, assisted.`,
      `Field  o  ${first} turns, unhurt`,
      `${name}    X  ${turns - first} turns, 2 hearts lost`,
    ]);
    expect(screenOf(again).settle()).toMatch(/^Turn \d+: Wait[^]*assisted\.\nField o \| \w+ X\n/m);
    expect(new ScreenReaderPresenter().frame(again, { messages: [] })).toContain(
      `Field: ${first} turns, unhurt.`,
    );
  });
});

describe("a loss", () => {
  const RECAP = [
    "Turn 2: Wait.",
    "Turn 3: Walk east onto the lava. The lava burns Mario for 40 damage. 60 HP left.",
    "Turn 4: Wait. The lava burns Mario for 40 damage. 20 HP left.",
    "Turn 5: Wait. The lava burns Mario for 40 damage.",
    "Safe on that turn: Walk west.",
  ];

  it("tells the last turns that stand, and the way out, also after a resume", () => {
    const { game, file } = recordedOn("mL", { rules: { "lava.damage": 40, "reset.uses": 0 } });
    for (const line of "5 6 z 5 6 5 5".split(" ")) runCommand(line, game);
    const again = resumed(file.text);
    expect(recapText(again.view(), again)).toEqual(RECAP);
    expect(screenOf(game).settle()).toContain([...RECAP, "Mario was killed by lava"].join("\n"));
    expect(screenOf(game).type("m")).toContain(`Game over.\n\n${RECAP.join("\n")}`);
    expect(new ScreenReaderPresenter().frame(game, { messages: [] })).toContain(RECAP.join("\n"));
  });

  it("tells none that today's rules play differently", () => {
    const { game, file } = recordedOn("mL", { rules: { "lava.damage": 50 } });
    for (const line of "6 5".split(" ")) runCommand(line, game);
    const older = resumed(file.text.replace("move:e", "move:w"), "newer");
    expect([older.isOver, recapText(older.view(), older)]).toEqual([true, []]);
  });
});

describe("the table of scores", () => {
  const stored = (name) => readFileSync(`test/fixtures/format-1/${name}scores.jsonl`, "utf8");
  const line = (id, more) =>
    jsonLine({
      ...{ format: 1, id, outcome: "won", cause: null, turns: 9, enemies: 1, coins: 2, undos: 0 },
      ...{ seed: "s", map: "classic", date: DATE, ...more },
    });
  const shown = (...lines) => scoreLines(readScores(lines.join("")).scores, EDITIONS);

  it("keeps worlds apart, the last played first", () => {
    const older = { map: "tutorial", turns: 5, date: "2025-12-31T23:00:00.000Z", hints: 1 };
    const lost = { outcome: "lost", cause: "piranha-plant" };
    expect(shown(line("a", older), line("b", lost), line("c"))).toEqual([
      "classic",
      "#  Result               Turns  Foes  Coins  Undos  Hints  Date        Seed",
      "1  won                  9      1     2      0      -      2026-01-02  s",
      "2  lost: Piranha Plant  9      1     2      0      -      2026-01-02  s",
      "",
      "tutorial",
      "#  Result  Turns  Foes  Coins  Undos  Hints  Date        Seed",
      "1  won     5      1     2      0      1      2025-12-31  s",
    ]);
  });

  it("keeps heroes and ranks apart, and an assisted run below the others", () => {
    expect(shown(stored("with-runs/"))).toEqual([
      "short.toml: Mario, rank 1",
      "#  Points  Result       Level  Turns  Date        Seed",
      "1  0       lost: Spiny  1      67     2026-12-25  2",
      "2  16640   won          3      78     2026-12-25  1     assisted",
      "",
      "short.toml: Luigi, rank 2",
      "#  Points  Result       Level  Turns  Date        Seed",
      "1  0       lost: Spiny  1      46     2026-12-25  3",
    ]);
  });

  it("has one row for each puzzle, and no control code", () => {
    const puzzle = (map, turns) => line(map + turns, { map, turns, par: 3 });
    const rows = shown(puzzle("puzzle-10", 3), puzzle("puzzle-2", 8), puzzle("puzzle-2", 4));
    expect(rows.slice(2).map((row) => row.split(/ +/, 3).join(" "))).toEqual([
      "puzzle-2 won 4",
      "puzzle-10 won 3",
    ]);
    const evil = "\x1b[2J";
    const fields = { map: evil, seed: evil, hero: evil, cause: evil, outcome: "lost", points: 1 };
    expect(shown(line("a", fields)).join()).not.toContain("\x1b");
  });

  it("is, as JSON, the stored lines in the released order", () => {
    const text = stored("") + stored("with-runs/");
    const { scores, badLines } = readScores(text);
    expect([badLines, scores.map(jsonLine).sort()]).toEqual([[], text.match(/.+\n/g).sort()]);
    const wins = scores.filter(({ outcome }) => outcome === "won").map(({ turns }) => turns);
    expect(scores.slice(0, wins.length).map(({ turns }) => turns)).toEqual(
      wins.toSorted((a, b) => a - b),
    );
  });
});
