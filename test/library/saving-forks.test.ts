import { afterEach, describe, expect, it, vi } from "vitest";
import { bundledTexts } from "../../scripts/bundled-texts.mjs";
import { Library } from "../../src/library/library";
import { Playthrough } from "../../src/playthrough/playthrough";
import { checksum } from "../../src/playthrough/snapshot/checksum";

const library = new Library(bundledTexts());
const TURNS = 250;

afterEach(() => vi.restoreAllMocks());

function played(ids, game = library.newGame({ world: "m..." })) {
  for (const id of ids) game.step(id);
  return game;
}

const waits = (turns) => Array(turns).fill("wait");

/** Counts the turns that are played again while `save` runs. */
function replayedBy(save) {
  const steps = vi.spyOn(Playthrough.prototype, "step");
  save();
  const { length } = steps.mock.calls;
  steps.mockRestore();
  return length;
}

describe.each([
  ["a new game", () => played([])],
  ["a loaded game", () => library.loadGame(played(waits(30)).save())],
])("saving the forks of %s", (_, start) => {
  it("replays each turn once", () => {
    const game = start();
    let replayed = 0;
    for (let turn = 0; turn < TURNS; turn++) {
      game.step("wait");
      replayed += replayedBy(() => game.fork().save());
    }
    expect(replayed).toBe(TURNS);
  });

  it("replays a few turns for a fork that has gone its own way, however long the game is", () => {
    const game = start();
    const counts = waits(TURNS).map((id) => {
      const fork = played(["move:e"], game.fork());
      game.step(id);
      return replayedBy(() => fork.save());
    });
    expect(Math.max(...counts)).toBeLessThan(30);
  });

  it("gives each the file of a game that was never forked, in any order", () => {
    const game = start();
    const forks = waits(105).map((id) => played([id], game).fork());
    for (const turns of [105, 3, 100, 70, 101, 1]) {
      const fork = forks[turns - 1];
      expect(fork.save()).toBe(played(waits(turns), start()).save());
      fork.step("move:e");
      expect(fork.save()).toBe(played([...waits(turns), "move:e"], start()).save());
    }
  });
});

it("names a saved game by the checksum of its file without the name", () => {
  const text = played(waits(120)).save();
  const { id } = JSON.parse(text.split("\n")[0]);
  expect(id).toBe(checksum(text.replace(`"id":"${id}"`, '"id":""')));
});
