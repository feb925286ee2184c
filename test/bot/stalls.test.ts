import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { advise, playOut, reportOn } from "../../src/bot/play";
import { startPlayer } from "../../src/bot/strategies";
import { UndoablePlaythrough } from "../../src/playthrough/undoable-playthrough";
import { hintFor } from "../../src/ui/wording/choices/hints";
import { adventure, adventureText } from "../adventure/support";
import { bundledWorld, seeds } from "../support/bundled";
import { play } from "../support/play";
import { recorded, recordedOn, resumed } from "../support/recorded";

/** Plays the hints, each of which comes from a game that has just been opened from its file. */
function followHints({ game, file }, turns) {
  const reasons = [];
  while (!game.isOver && reasons.length < turns) {
    const { entry, reason } = advise(resumed(file.text));
    game.step(entry.id);
    reasons.push(reason);
  }
  return reasons;
}

const recordedLevel = (picture) =>
  recorded({ syntax: "toml", text: adventureText(picture, { goal: "flag" }) });

describe("in the Chill Bully's arena on one heart", () => {
  const script = readFileSync(new URL("chill-bully.txt", import.meta.url), "utf8");
  function arena(more) {
    const game = new UndoablePlaythrough(bundledWorld("adventure", "gwiz5s").plan, "gwiz5s");
    for (const id of [...script.match(/^(?!#|seed|map|expect).+/gm), ...more.split(" ")])
      game.step(id);
    return game;
  }

  it("the hint keeps out of the corner, where Mario could only shove for ever", () => {
    const game = arena("leap:e move:se move:e move:s shove:nw");
    const keys = Array.from({ length: 8 }, () => {
      game.step(advise(game).entry.id);
      return game.stateKey({ ignoreClock: true });
    });
    expect([new Set(keys).size, game.isOver]).toEqual([8, false]);
  });

  it("the hint admits that there is no way on from the corner", () => {
    const game = arena("leap:e move:se move:e move:s shove:nw leap:e wait shove:w");
    expect(hintFor(game).data).toEqual({
      id: "shove:w",
      why: "I see no way on from here, so undo or begin again",
    });
  });
});

describe("against Dry Bones that keep getting up", () => {
  const CORRIDOR = "m.d.d.....>";

  it("the hints lead out of the loop, and are what the bot plays", () => {
    const hinted = recordedLevel(CORRIDOR);
    expect(followHints(hinted, 40)).toContain("stuck");
    expect([hinted.game.view().outcome, hinted.game.view().mario.hp]).toEqual(["won", 3]);
    expect(playOut(adventure(CORRIDOR, { goal: "flag" }), "planner")).toEqual(
      hinted.game.actionsPlayed(),
    );
  });

  it("the hint spends the reset where no win is left, and then says that none is", () => {
    const reasons = followHints(recordedLevel("m.d#>"), 30);
    expect([reasons.includes("stuck"), reasons.at(-1)]).toEqual([true, "cornered"]);
  });
});

it("a player who walks to and fro is still led straight to the flag", () => {
  const level = recordedLevel("m......>");
  for (const id of "move:e move:w move:e move:w wait wait".split(" ")) level.game.step(id);
  followHints(level, 5);
  expect(level.game.view().outcome).toBe("won");
});

describe("in a classic world with no safe way to the key", () => {
  const TRAP = "############ #m.O.g...$$# #.....K...C# ############ | C..L..BP";
  const rules = { "mario.coins": 200, "bowser.hp": 150 };

  it("the bot takes its chance, so nearly every game ends and some are won", () => {
    const outcomes = seeds(60).map((seed) => {
      const game = play(TRAP, rules, {}, seed);
      const decide = startPlayer(game, "wrench");
      while (!game.isOver && game.stepsPlayed < 150) game.step(decide(game).id);
      return reportOn(game).outcome;
    });
    expect(outcomes).toContain("won");
    expect(outcomes.filter((outcome) => outcome === "timeout").length).toBeLessThanOrEqual(6);
  });

  it.each(["1", "5"])("so do the hints, with seed %s", (seed) => {
    const hinted = recordedOn(TRAP, { rules }, seed);
    expect(followHints(hinted, 100)).toContain("gamble");
    expect(hinted.game.isOver).toBe(true);
  });
});

describe("in classic", () => {
  it("the bot stops waiting for coins that never come", () => {
    const rules = { "sapling.coin-chance": 0, "sprout.spawn-chance": 0, "mature.spawn-chance": 0 };
    const game = play("m.O#+ .C.## | C.kP", { ...rules, "piranha-plant.damage": 0 });
    playOut(game, "wrench");
    expect(reportOn(game).outcome).toBe("won");
  });

  it("a player who has dawdled is still told to flee a deadly blow", () => {
    const { game } = recordedOn("m.........B#P", { rules: { "bowser.damage": 200 } });
    for (const id of [...Array(30).fill("wait"), ...Array(9).fill("move:e")]) game.step(id);
    expect(advise(game).reason).toBe("last-turn");
  });
});
