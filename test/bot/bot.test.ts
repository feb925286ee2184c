import { describe, expect, it } from "vitest";
import { playOut, reportOn } from "../../src/bot/play";
import { hintFor } from "../../src/ui/wording/choices/hints";
import { bundledGame, seeds } from "../support/bundled";
import { play } from "../support/play";
import { EFFORT, scaled } from "../support/properties";

// CI samples the balance on a hundred seeds. `simulate` measures it on a thousand.
function reports(map, strategy) {
  return seeds(scaled(100), 7001).map((seed) => {
    const game = bundledGame(map, seed);
    playOut(game, strategy);
    return reportOn(game);
  });
}
const wins = (map, strategy) => reports(map, strategy).filter(({ outcome }) => outcome === "won");

describe("the balance", () => {
  it.each([
    ["classic", "wrench"],
    ["classic", "star"],
    ["random", "wrench"],
  ])("lets careful play win on %s by the %s", (map, strategy) => {
    const turns = wins(map, strategy)
      .map((win) => win.turns)
      .sort((a, b) => a - b);
    expect(turns.length).toBeGreaterThanOrEqual(scaled(90));
    expect(turns[turns.length >> 1]).toBeGreaterThanOrEqual(150);
    expect(turns[turns.length >> 1]).toBeLessThanOrEqual(600);
  });

  it.each([
    ["classic", "rush", 1],
    ["classic", "random", 1],
    ["random", "rush", 2],
  ])("makes careless play lose on %s by %s", (map, strategy, most) => {
    expect(wins(map, strategy).length).toBeLessThanOrEqual(most * EFFORT);
  });
});

it("gives up after 5,000 turns", () => {
  const game = play("m.");
  playOut(game, "wrench");
  expect(reportOn(game)).toEqual({ seed: "1", outcome: "timeout", turns: 5000, cause: null });
});

it("eats a spare mushroom rather than wait for ever before a deadly step", () => {
  const rules = { "mario.hp": 300, "lava.damage": 300 };
  expect(hintFor(play("@LkP", rules, { "@": ["mario", "super-mushroom"] })).text).toContain(
    "Eat the Super",
  );
});

it("hints with a reason", () => {
  expect(hintFor(play("mO", { "mario.coins": 200 })).text).toBe(
    "Hint (pw): Buy the Wrench: fists will not beat a Koopa.",
  );
});

describe("short of a safe way to the key", () => {
  it("it resets at home if that makes Mario fit, and then goes down", () => {
    const rules = { "mario.hp": 150, "lava.damage": 60 };
    const game = play("mL...C | C..BP", rules).do("6 6");
    expect(hintFor(game).data.id).toBe("reset");
    expect(hintFor(game.do("r")).data.why).toBe("the key is beyond the pipe");
  });

  it("it keeps a reset that would not help", () => {
    expect(hintFor(play("mL...C | C..BP").do("6 6")).data.why).toBe("I have no plan from here");
  });

  it.each(["mC | CC | CkP", "mC | Ck.P#B"])(
    "it fears no Bowser that it need not fight: %s",
    (picture) => {
      const game = play(picture, { "piranha-plant.hp": 1, "piranha-plant.damage": 0 });
      playOut(game, "wrench");
      expect(reportOn(game).outcome).toBe("won");
    },
  );
});
