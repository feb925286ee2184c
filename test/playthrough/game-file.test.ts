import { describe, expect, it } from "vitest";
import { jsonLine } from "../../src/playthrough/game-file/format";
import { upgrade } from "../../src/playthrough/game-file/migrations";
import { openRecording } from "../../src/playthrough/game-file/open-recording";
import { Recording } from "../../src/playthrough/game-file/recording";
import { Replay, verify } from "../../src/playthrough/game-file/replay";
import { gameFileOf } from "../../src/playthrough/game-file/game-file-of";
import { readScores } from "../../src/playthrough/scores/scores";
import { checksum } from "../../src/playthrough/snapshot/checksum";
import { botPlays, recorded, recordedOn, resumed } from "../support/recorded";

const { game, file } = recorded();
botPlays(game, 110);
game.undo();
botPlays(game, 11);
game.saveSnapshot();
const lines = file.text.trimEnd().split("\n");
const withLine = (index, line) => `${lines.with(index, line).join("\n")}\n`;

function withSnapshot(change) {
  const entry = JSON.parse(lines.at(-1));
  change(entry.state);
  return withLine(-1, JSON.stringify({ ...entry, sum: checksum(JSON.stringify(entry.state)) }));
}

describe("a game file", () => {
  it("holds a header, turns, undos, and snapshots every 100 turns and on leaving", () => {
    const entries = lines.slice(1).map((line) => JSON.parse(line));
    expect(entries.filter(({ type }) => type === "turn")).toHaveLength(121);
    expect(
      entries
        .filter(({ type }) => type !== "turn")
        .map(({ type, after, turn }) => [type, after ?? turn]),
    ).toEqual([
      ["snapshot", 100],
      ["undo", 110],
      ["snapshot", 120],
    ]);
  });

  it("resumes where it was, with its undos, and can undo further", () => {
    const again = resumed(file.text);
    expect([again.sum(), again.undos, again.events]).toEqual([game.sum(), 1, game.events]);
    for (let turn = 120; turn > 95; turn--) again.undo();
    expect(again.sum()).toBe(JSON.parse(lines[95]).sum);
  });

  it("verifies, or names the first turn that differs", () => {
    expect(verify(new Recording(file.text))).toBeUndefined();
    const forged = withLine(7, JSON.stringify({ ...JSON.parse(lines[7]), sum: "00000000" }));
    expect(verify(new Recording(forged))).toMatchObject({ after: 7, line: 8 });
  });

  it("replays forwards and backwards", () => {
    const replay = new Replay(new Recording(file.text));
    for (const turn of [100, 3, 99]) {
      replay.seek(turn);
      expect(replay.game.sum()).toBe(JSON.parse(lines[turn]).sum);
    }
    replay.seek(Infinity);
    expect([replay.isAtEnd, replay.game.sum()]).toEqual([true, game.sum()]);
  });

  it.each([
    ["garbage", "5: damaged: the line is not JSON"],
    ['{"type":"turn"}', "5: damaged: the line is no turn, undo or snapshot"],
    [lines[5], "5: damaged: turn 4 should be here, not turn 5"],
    ['{"type":"undo","turn":9}', "5: damaged: there is no turn 9 to undo"],
  ])("names a damaged line: %s", (line, message) => {
    expect(() => resumed(withLine(4, line))).toThrow(message);
  });

  it.each([
    ["luckDice", (state) => (state.world.luckDice = [0, 0, 0, 0])],
    ["luckDice", (state) => (state.world.luckDice = [1, 2, 3, "4"])],
    ["hp", (state) => (state.actors[0].hp = 1e6)],
    ["at", (state) => (state.actors[1].at = state.actors[0].at)],
    ["at", (state) => (state.actors[0].at = [0, 900, 0])],
    ["coins", (state) => (state.world.coins = -1)],
    ["dragon", (state) => (state.actors[0].kind = "dragon")],
  ])("refuses a snapshot with a wrong %s, even under a right checksum", (name, change) => {
    expect(() => resumed(withSnapshot(change))).toThrow(
      new RegExp(`^${lines.length}: damaged: .*"${name}"`),
    );
  });

  it("refuses what is no game, or of a newer format", () => {
    expect(() => resumed("{}\n")).toThrow("not a mario-cli game file");
    expect(() => resumed(file.text.replace('"format":1', '"format":2'))).toThrow(
      "needs a newer mario-cli",
    );
  });

  it("is upgraded by the migrations from its own format on", () => {
    const steps = [(line) => `${line}>2`, (line) => `${line}>3`];
    expect([1, 2, 3].map((format) => upgrade("x", format, steps))).toEqual(["x>2>3", "x>3", "x"]);
  });
});

it("retells the turns that stand as a game file", () => {
  expect(resumed(gameFileOf(game)).sum()).toBe(game.sum());
});

describe("hints", () => {
  it("count once a menu, also across leaving, and never after the end", () => {
    const { game, file } = recordedOn("mL");
    game.step("wait");
    game.saveSnapshot();
    game.countHint();
    game.countHint();
    game.saveSnapshot();
    const again = resumed(file.text);
    again.countHint();
    expect([game.hints, again.hints, verify(new Recording(file.text))]).toEqual([1, 1, undefined]);
    again.step("move:e");
    again.countHint();
    while (!again.isOver) again.step("wait");
    again.countHint();
    expect(again.hints).toBe(2);
  });

  it("outlive an undo and a kill", () => {
    const { game, file } = recordedOn("m.");
    game.countHint();
    game.step("wait");
    expect(resumed(file.text).hints).toBe(1);
    game.countHint();
    game.undo();
    expect(resumed(file.text)).toMatchObject({ hints: 2, isHinted: false });
  });
});

describe("after the rules have changed", () => {
  const old = recordedOn("mL", { rules: { "mario.hp": 9000, "lava.damage": 1 } });
  for (const id of ["move:e", ...Array(104).fill("wait")]) old.game.step(id);
  const changed = () => old.file.text.replace("lava.damage = 1", "lava.damage = 2");

  it("only the turns since the last snapshot are played by the new ones", () => {
    const { game: again, driftsAt } = openRecording(new Recording(changed()), "newer");
    expect([again.view().mario.hp, driftsAt]).toEqual([9000 - 100 - 5 * 2, 101]);
  });

  it("a replay says where it differs, and goes on from the next snapshot", () => {
    const replay = new Replay(new Recording(changed()));
    replay.forward();
    expect([replay.driftsAt, replay.game.stepsPlayed, replay.game.view().mario.hp]).toEqual([
      1, 100, 8900,
    ]);
  });

  it("a game that was left properly opens exactly as it was", () => {
    old.game.saveSnapshot();
    expect(resumed(changed(), "newer").sum()).toBe(old.game.sum());
  });
});

describe("scores", () => {
  const score = (id, outcome, turns, enemies = 0) =>
    jsonLine({
      format: 1,
      id,
      outcome,
      cause: null,
      turns,
      enemies,
      coins: 0,
      undos: 0,
      seed: "1",
      map: "classic",
      date: "2026-01-01T00:00:00.000Z",
    });

  it("rank wins by speed, then losses by feats, without withdrawn games or bad lines", () => {
    const text = [
      score("meek", "lost", 9),
      score("slow", "won", 300),
      score("undone", "won", 1),
      "oops\n",
      score("brave", "lost", 5, 3),
      score("fast", "won", 200),
      jsonLine({ format: 1, id: "undone", outcome: "playing" }),
    ].join("");
    const { scores, badLines } = readScores(text);
    expect([scores.map(({ id }) => id), badLines]).toEqual([
      ["fast", "slow", "brave", "meek"],
      [4],
    ]);
  });

  it("without sums keep each different end of a game once, and withdraw the latest", () => {
    const ends = [score("a", "won", 3), score("a", "lost", 9), score("a", "lost", 9)].join("");
    const outcomes = (text) => readScores(text).scores.map(({ outcome }) => outcome);
    expect(outcomes(ends)).toEqual(["won", "lost"]);
    expect(outcomes(ends + jsonLine({ format: 1, id: "a", outcome: "playing" }))).toEqual(["won"]);
  });

  it("tell ends with the same figures apart by their sums", () => {
    const end = (sum) => score("a", "lost", 9).replace("}", `,"sum":"${sum}"}`);
    expect(readScores(end("1") + end("2") + end("1")).scores).toHaveLength(2);
  });
});
