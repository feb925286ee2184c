import { describe, expect, it } from "vitest";
import { Review } from "../../src/bot/review";
import { Recording } from "../../src/playthrough/game-file/recording";
import { Replay, verify } from "../../src/playthrough/game-file/replay";
import { Attempt } from "../../src/playthrough/practice";
import { refuse } from "../../src/support/input-error";
import { runCommand } from "../../src/ui/lines/commands";
import { Keymap } from "../../src/ui/screen/keys/keymap";
import { withPreset } from "../../src/ui/screen/keys/key-presets";
import { ReplayMode } from "../../src/ui/screen/modes/replay-mode";
import { Screen } from "../../src/ui/screen/screen";
import { DEFAULT_SETTINGS } from "../../src/ui/settings/settings";
import { adventureText } from "../adventure/support";
import { alwaysHits } from "../support/play";
import { recorded, recordedOn, resumed } from "../support/recorded";
import { rowsOf, screenOf, styleOf, USUAL } from "../support/screen";
import { keysToExit, recordedRun, TINY_RUN } from "../support/tiny-run";

const level = (picture) => recorded({ syntax: "toml", text: adventureText(picture) });

/** Mario waits beside a Spiny until he dies, though he could always have walked away. */
function lostGame() {
  const { game, file } = level("Sm......");
  for (let turn = 0; turn < 3; turn++) game.step("wait");
  return { game, file };
}

describe("the ending", () => {
  const ending = (game, options) => {
    const screen = screenOf(game, { confirmsHarm: false, isAnimated: false, ...options });
    screen.settle();
    return screen;
  };

  it("offers practice, judges each try, and leaves the game and its file alone", () => {
    const { game, file } = lostGame();
    const before = [file.text, game.sum()];
    const { text, type } = ending(game);
    expect(text()).toContain("The heart lost on turn 3 could have been saved from turn 3.");
    expect(text()).toContain("t try it again from there");
    expect(type("t")).toContain("stay unhurt for 3 more turns");
    expect(type("z")).toContain("The practice began here");
    expect(type("5")).toContain("Not that way: turn 3 cost a heart.");
    expect(type("\r", "L", "6")).toContain("stay unhurt for 1 more turn,");
    expect(type("6")).toContain("That works!");
    expect(type("z")).not.toContain("That works!");
    expect(type("Z", "\r")).toContain("Mario was killed");
    expect([file.text, game.sum(), game.undos, game.hints]).toEqual([...before, 0, 0]);
  });

  it("shows the line only on request, and plays it", () => {
    const { type } = ending(lostGame().game);
    expect(type("o")).toContain("Heart 3 of 3, turn 3:");
    expect(type("4")).toMatch(/Heart 2 of 3[^>]*$/);
    expect(type("o")).toContain("> Turn 2 (6): Walk east.");
    expect(type("6", "6", "6")).toContain("That works!");
  });

  it("follows the player's own keys", () => {
    const keymap = new Keymap(new Map([["travel", ["G"]]]));
    const { text, type } = ending(lostGame().game, { keymap });
    expect(text()).toContain("G try it again from there");
    expect(type("G")).toContain("Practice:");
  });

  it("has no review in classic", () => {
    const { game } = recordedOn("Km", { rules: { ...alwaysHits, "koopa.damage": 1000 } });
    game.step("wait");
    expect(ending(game).text()).toContain("Mario was killed");
    expect(ending(game).text()).not.toMatch(/review|could have been/);
  });
});

describe("an attempt", () => {
  it("does not count the reset", () => {
    const review = new Review(lostGame().game).think();
    const attempt = review.attempt(review.hearts[0]);
    attempt.step("reset");
    attempt.step("move:e");
    expect(attempt.verdict).toEqual({ result: "reset", turn: 1 });
  });

  it("works by leaving the level, and does not show the next one", () => {
    const game = recordedRun(TINY_RUN);
    for (const key of keysToExit(game)) game.step(game.resolve(key));
    const attempt = new Attempt(game, game.history.parent, game.stepsPlayed + 2);
    attempt.step(game.lastAction);
    expect([attempt.verdict.result, attempt.plan.level.number]).toEqual(["worked", 1]);
    expect(new Attempt(game, game.history, 99).plan.level.number).toBe(2);
  });
});

it("lets a replay be looked at and played on, and then goes on where it was", () => {
  const replay = new Replay(new Recording(lostGame().file.text));
  const preferences = { keymap: new Keymap(), settings: DEFAULT_SETTINGS };
  let now = 0;
  const screen = new Screen(
    new ReplayMode(replay, preferences),
    USUAL,
    styleOf(),
    false,
    () => now,
  );
  const type = (...keys) => {
    for (const key of keys) {
      screen.take([{ key }]);
      now += 2000;
      screen.releaseKey();
    }
    screen.render();
    return rowsOf(screen.shown.grid).join("\n");
  };
  expect(type("6", "x", "4")).toContain("1 west: Spiny");
  expect(type("6", "6", "enter")).toContain("1 east:");
  expect(type("escape", "p", "6", "6")).toMatch(/Turn 4[^]*has no score/);
  expect(type("q")).toContain("1 of 3 turns played, paused");
});

describe("practice from the replay of an unfinished run", () => {
  const afterKeys = (mark, ...keys) => {
    const replay = new Replay(new Recording(lostGame().file.text));
    const preferences = { keymap: new Keymap(), settings: DEFAULT_SETTINGS };
    const first = new ReplayMode(replay, preferences, mark);
    const last = keys.reduce((mode, key) => mode.press(key, USUAL), first);
    return last.scene().notice.join(" ");
  };

  it("asks once, and marks the run only on Enter", () => {
    const mark = { isDue: true, write: () => (mark.isDue = false) };
    expect(afterKeys(mark, "p")).toContain("marks it as assisted");
    expect(afterKeys(mark, "p", "p")).toContain("still unassisted");
    expect(mark.isDue).toBe(true);
    expect(afterKeys(mark, "p", "enter")).toContain("has no score");
    expect(afterKeys(mark, "p")).toContain("has no score");
  });

  it("stays in the replay if the mark cannot be written", () => {
    const mark = { isDue: true, write: () => refuse("the disk is full") };
    expect(afterKeys(mark, "p", "enter")).toBe("the disk is full");
  });
});

describe("redo", () => {
  it("plays the undone turns again, dice and all, into a file that verifies", () => {
    const { game, file } = recorded();
    for (const key of "665") game.step(game.resolve(key));
    const sum = game.sum();
    game.undo(3);
    expect(runCommand("redo", game).played).toMatchObject([{ turn: 1 }]);
    const later = resumed(file.text);
    for (const each of [game, later]) {
      each.redo();
      each.redo();
      expect([each.sum(), each.undos]).toEqual([sum, 1]);
      expect(() => each.redo()).toThrow("nothing-to-redo");
    }
    expect(verify(new Recording(file.text))).toBeUndefined();
  });

  it("survives the same choice, but not another", () => {
    const { game } = level("m....");
    for (const id of ["move:e", "move:e", "move:e"]) game.step(id);
    game.undo(3);
    game.step("move:e");
    game.redo();
    game.step("wait");
    expect(() => game.redo()).toThrow("nothing-to-redo");
  });

  it("gives way to a binding of its key", () => {
    const { game } = level("m....");
    const keymap = new Keymap(withPreset("laptop", new Map()));
    const { type } = screenOf(game, { keymap });
    const [, key] = /(\S) redoes it/.exec(type("6", "Z"));
    expect([key === "Z", game.stepsPlayed]).toEqual([false, 0]);
    type(key);
    expect(game.stepsPlayed).toBe(1);
  });
});
