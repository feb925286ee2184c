import { afterEach, describe, expect, it, vi } from "vitest";
import { Recording } from "../../src/playthrough/game-file/recording";
import { HistoryNode } from "../../src/playthrough/history";
import { Playthrough } from "../../src/playthrough/playthrough";
import { UndoablePlaythrough } from "../../src/playthrough/undoable-playthrough";
import { recordedOn, resumed } from "../support/recorded";

afterEach(() => vi.restoreAllMocks());

function waited(turns) {
  const { game, file } = recordedOn("m..");
  for (let turn = 0; turn < turns; turn++) game.step("wait");
  return { game, file };
}

const actionsOf = (nodes) => nodes.map(({ action }) => action);
const checkpointsOf = ({ history }) =>
  history.turnsSince().flatMap(({ checkpoint, stepsPlayed }) => (checkpoint ? stepsPlayed : []));

describe("a history", () => {
  it("branches, and its branches share their past", () => {
    const fork = HistoryNode.root().after("a");
    const [left, right] = [fork.after("b").after("c"), fork.after("d")];
    expect(actionsOf(left.turnsSince())).toEqual(["a", "b", "c"]);
    expect(actionsOf(right.turnsSince())).toEqual(["a", "d"]);
    expect(actionsOf(left.turnsSince(fork))).toEqual(["b", "c"]);
    expect(left.turnsSince(left)).toEqual([]);
    expect(left.rewoundTo(1)).toBe(fork);
    expect(right.rewoundTo(-5)).toBe(fork.parent);
  });

  it("keeps its recent checkpoints, and one in 1,000 turns of the rest", () => {
    expect(checkpointsOf(waited(2650).game)).toEqual([1000, 2000, 2300, 2400, 2500, 2600]);
  });

  it("keeps every snapshot that came from a file", () => {
    const game = resumed(waited(250).file.text);
    for (let turn = 250; turn < 900; turn++) game.step("wait");
    expect(checkpointsOf(game)).toEqual([100, 200, 600, 700, 800, 900]);
  });
});

describe("a game", () => {
  it("replays fewer than 20 turns an undo, over 100 undos in a row", () => {
    const { game } = waited(300);
    const steps = vi.spyOn(Playthrough.prototype, "step");
    for (let undos = 0; undos < 100; undos++) game.undo();
    expect(game.stepsPlayed).toBe(200);
    expect(steps.mock.calls.length).toBeLessThan(2000);
  });

  it("can return to a branch that it has undone", () => {
    const { game } = waited(105);
    game.step("move:e");
    const { history, events } = game;
    const sum = game.sum();
    game.undo(20);
    game.step("move:e");
    game.replayTo(history);
    expect([game.sum(), game.events]).toEqual([sum, events]);
  });

  it("can start at any turn of a recording, and leaves the recording as it was", () => {
    const { plan, header, history, turns } = new Recording(waited(120).file.text);
    const game = UndoablePlaythrough.at(history.rewoundTo(103), plan, header.seed);
    expect(game.sum()).toBe(turns[102].sum);
    game.step("move:e");
    expect(game.actionsPlayed()).toEqual([...Array(103).fill("wait"), "move:e"]);
    expect(actionsOf(history.turnsSince())).toEqual(Array(120).fill("wait"));
  });
});
