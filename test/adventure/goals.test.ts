import { describe, expect, it } from "vitest";
import { Planner } from "../../src/bot/search/planner";
import { CAREFUL } from "../../src/bot/search/evaluator";
import { solve } from "../../src/bot/search/solver";
import { leavesNoSafeChoice } from "../../src/playthrough/corners";
import { frameHeaderOf, menuOf } from "../../src/ui/json/frame";
import { goalText } from "../../src/ui/wording/descriptions/goals";
import { lastTurn } from "../../src/ui/wording/events/messages";
import { checkWorld } from "../../src/worlds/checker/check-world";
import { TestGame } from "../support/play";
import { adventure, adventureText } from "./support";

const legend = {
  1: ["goomba", { wave: 1 }],
  2: ["goomba", { wave: 2 }],
  3: "red-coin",
  4: ["nest", { breeds: "spiny" }],
  5: ["mario", { wears: ["guard-badge"] }],
};
const optionsFor = (goal, rules) => ({
  goal,
  legend,
  rules: { "enemies.wake-range": 99, ...rules },
});
const room = (goal, picture, rules) => adventure(picture, optionsFor(goal, rules));
const text = (game) => goalText(game.view());
const entry = (game, id) => menuOf(game).find((it) => it.id === id);

/** The same room as a level that leads on. */
function inRun({ plan }) {
  const level = { number: 1, name: "", world: "", isBoss: false, trail: [], rank: 1 };
  return new TestGame({ ...plan, level: { ...level, leadsOn: true } }, "1");
}

describe("survive", () => {
  it("marks a wave a turn before it lands, and the wave pays", () => {
    const game = room("survive", "m...1#S", { "waves.every": 2 });
    expect([game.picture, game.marks]).toEqual(["m....#S", "......."]);
    expect(game.do("wait").marks).toBe("....x..");
    expect(game.do("wait").picture).toBe("m...g#S");
    expect(game.do("wait wait leap:e").coins).toBe(1);
  });

  it("strikes whoever is on the mark, and lands beside him", () => {
    const game = room("survive", "m1.#S", { "waves.every": 1 });
    expect(game.forecast("move:e").harm).toBe(1);
    expect(game.do("move:e").picture).toBe("gm.#S");
  });

  it("keeps a wave waiting unmarked while the room is full, and then marks it a turn ahead", () => {
    const game = room("survive", "m.g#1#S", { "waves.every": 1, "enemies.most": 2 });
    expect(game.marks).toBe(".......");
    expect(game.film("leap:e wait")).toEqual(["..m#<#S", "..m#g#S"]);
  });

  it("strikes a marked tile even if the room has filled up, and then unmarks it", () => {
    const game = room("survive", "1#m1#S", { "waves.every": 1, "enemies.most": 2 });
    expect(game.marks).toBe("x..x..");
    expect([game.do("move:e").hp, game.picture, game.marks]).toEqual([2, "g#.m#S", "......"]);
  });

  it("counts only the turns in which the enemies act", () => {
    const game = room("survive", "m.g#S", { "survive.turns": 2 });
    expect(text(game.do("leap:e"))).toBe("Hold out: 2 turns");
    expect(game.do("wait").outcome).toBe("playing");
    expect(game.do("wait").outcome).toBe("won");
  });

  it("skips to the next wave of an empty room, and ends after the last", () => {
    const game = room("survive", "m.g..2");
    expect(text(game)).toBe("Hold out: 14 turns, next wave in 8");
    expect(text(game.do("leap:e"))).toBe("Hold out: 7 turns, next wave in 1");
    expect(game.film("move:e leap:e")).toEqual(["...m.g", ".....m"]);
    expect(game.outcome).toBe("won");
  });

  it("starts again with the reset", () => {
    const game = room("survive", "m...1");
    const marks = game.marks;
    game.do("wait wait reset");
    expect([game.marks, text(game)]).toEqual([marks, "Hold out: 11 turns, next wave in 1"]);
  });
});

describe("protect", () => {
  it("sends biters at Toad, and shows the attack a turn ahead", () => {
    const game = room("protect", "O..g..m");
    expect(game.view().enemies[0].intent).toBe("raid");
    expect(game.film("wait wait")).toEqual(["O.g...m", "Og....m"]);
    expect(text(game)).toBe("Protect Toad: the Goomba (g) attacks him next!");
    expect(lastTurn(game.do("wait"))).toEqual([
      "The Goomba kicks Toad.",
      "The goal has failed: Toad is hurt. That costs a heart.",
      "Game over.",
    ]);
  });

  it("lets Mario draw the bite, or change places with Toad", () => {
    expect(entry(room("protect", "Ogm"), "wait")).toMatchObject({ harm: 1 });
    expect(entry(room("protect", "Ogm"), "wait").fails).toBeUndefined();
    expect(room("protect", "mO..g").do("move:e").picture).toBe("Om.g.");
  });

  it("fails by Mario's own shell, even one that defeats the last enemy", () => {
    const game = room("protect", "mDgO");
    expect(entry(game, "shove:e")).toMatchObject({ fails: true, defeats: 1 });
  });

  it("leaves Toad a trader whom nothing hurts under any other goal", () => {
    const game = room("survive", "mDO#S").do("shove:e");
    expect(game.outcome).toBe("playing");
    expect(room("survive", "mO#S").choices()).toContain("talk");
  });
});

describe("catch", () => {
  it("has the thief run two steps, rest, and escape", () => {
    const game = room("catch", "C...a#m");
    expect(text(game)).toBe("Catch the thief: 4 steps from the pipe, 3 hits left");
    expect(game.film("wait wait wait wait")).toEqual(["C..a.#m", "C.a..#m", "C.a..#m", "Ca...#m"]);
    expect(entry(game, "wait").label).toBe(
      "Wait (the thief escapes) - DANGER: loses the game as the goal fails",
    );
  });

  it("sends him back with each blow, and ends with the last", () => {
    const game = room("catch", "C.m.....a", { "thief.hp": 2 });
    expect(game.do("move:e wait*3").picture).toBe("C..m.a...");
    expect(game.do("leap:e").picture).toBe("C....m..a");
    expect(game.do("wait wait leap:e").outcome).toBe("won");
  });

  it("never lets him come out where the next stomp would reach him", () => {
    expect(room("catch", "C.......m.a..").do("leap:e").picture).toBe("C....a....m..");
  });

  it("ends at once if he falls into a pit", () => {
    expect(room("catch", "Cma:").do("shove:e").outcome).toBe("won");
  });

  it("has him sidestep a stomp if that costs him no step", () => {
    expect(room("catch", "C.m..a ......").do("wait").picture).toBe("C.m... ....a.");
  });

  it("has him make for another pipe when Mario stands on one", () => {
    expect(room("catch", "Cm.a.....C").film("wait move:w")).toEqual(["Cma......C", "m..a.....C"]);
  });
});

describe("collect", () => {
  it("is won on the last turn, and failed after it", () => {
    const start = () => room("collect", "m33", { "collect.turns": 2 });
    expect(text(start().do("move:e"))).toBe("Take the red coins: 1 left, 1 turn");
    expect(start().do("move:e move:e").outcome).toBe("won");
    expect(start().do("move:e wait").view().hasFailedGoal).toBe(true);
  });
});

describe("outrun", () => {
  const ground = (game) => game.view().groundRows().join(" ");

  it("marks the next lava, and follows the way round a bend", () => {
    const game = room("outrun", "..m.. ####. >....", { "outrun.lead": 3 });
    expect(game.marks).toBe("x.... ..... .....");
    expect(ground(game.do("move:e move:se move:sw"))).toBe("LLL.. ####. >....");
    expect(game.marks).toBe("...xx ..... .....");
  });

  it("leaves time to rest between leaps over pits", () => {
    const game = room("outrun", "m:.:.:.>", { "outrun.lead": 3 });
    expect(game.do("leap:e wait wait leap:e wait wait leap:e move:e").outcome).toBe("won");
  });

  it("keeps up with Mario, and still marks each tile first", () => {
    const game = room("outrun", "...m.....>", { "outrun.lead": 2 }).do("leap:e");
    expect([ground(game), game.marks]).toEqual(["LLL......>", "...xx....."]);
  });

  it("stands still during a stomp", () => {
    const game = room("outrun", ".m.g..>", { "outrun.lead": 2 });
    expect(ground(game.do("leap:e"))).toBe("......>");
  });

  it("fails when it takes Mario's tile", () => {
    const game = room("outrun", "m..>", { "outrun.lead": 2 });
    expect(text(game.do("wait"))).toBe("Run to the flag: lava here in 1 turn");
    expect([entry(game, "wait").fails, entry(game, "move:e").fails]).toEqual([true, undefined]);
  });

  it("pays nothing for the enemies that it takes", () => {
    const game = room("outrun", "g:.m...>", { "outrun.lead": 3 }).do("move:e");
    expect([game.view().enemies.length, game.coins, game.view().enemiesDefeated]).toEqual([
      0, 0, 0,
    ]);
  });
});

describe("destroy", () => {
  it("hatches the legend's kind on a marked tile", () => {
    const game = room("destroy", "m...4");
    expect(game.do("wait").marks).toBe("...x.");
    expect(game.do("wait").picture).toBe("m..S<");
  });

  it("takes two blows, and is won with the brood still about", () => {
    const game = room("destroy", "m.<#g");
    expect(text(game.do("leap:e"))).toBe("Break the nest: 1 hit left");
    expect(game.do("move:w leap:e").outcome).toBe("won");
  });

  it("is shut after a hit until the enemies have moved", () => {
    const game = room("destroy", "m:<");
    expect(game.do("leap:e").choices()).not.toContain("leap:e");
    expect(game.do("wait leap:e").outcome).toBe("won");
  });

  it("hatches no more than its brood", () => {
    const game = room("destroy", "m#...4", { "nest.brood": 1, "nest.rest": 0 });
    expect(game.do("wait*12").view().enemies).toHaveLength(2);
  });
});

it("ends a boss's room as he falls", () => {
  const game = room("boss", "m.gM", { "boom-boom.hp": 1 });
  const boss = [...game.world.actors].find(({ kind }) => kind === "boom-boom");
  boss.stance = "open";
  boss.timer = 3;
  expect(game.do("move:e leap:e").view().isSuccess).toBe(true);
  expect(game.view().enemies.map(({ kind }) => kind)).toEqual(["goomba"]);
});

describe("the end of a room", () => {
  it("gathers the loose coins of a win, if the rule is on", () => {
    const coinsAfter = (rules) => room("flag", "$$m>", rules).do("move:e").coins;
    expect([coinsAfter({}), coinsAfter({ "room.gather": 1 })]).toEqual([0, 2]);
  });

  it("costs a heart and the coins to fail, whatever Mario wears, and is no win", () => {
    const game = inRun(room("catch", "Ca#5$", { "room.gather": 1 }));
    const { harm, preview } = game.menu().find(({ id }) => id === "wait").forecast;
    expect([harm, preview.wins, preview.fails]).toEqual([1, false, "catch"]);
    const { outcome, isSuccess, mario, coins } = game.do("wait").view();
    expect([outcome, isSuccess, mario.hp, coins]).toEqual(["won", false, 2, 0]);
  });

  it("tells of a win that leads on", () => {
    const game = inRun(room("catch", "Cma:"));
    expect(entry(game, "shove:e").label).toContain("wins the room");
    expect(lastTurn(game.do("shove:e"))).toContain("The thief is caught!");
  });

  it("costs only one heart to be bitten and to fail in one turn", () => {
    expect(inRun(room("catch", "mg#aC")).do("wait").view().mario.hp).toBe(2);
  });

  it("loses the game to fail with the last heart", () => {
    expect(
      inRun(room("catch", "m#aC", { "mario.hp": 1 }))
        .do("wait")
        .view().outcome,
    ).toBe("lost");
  });

  it("loads a game that was lost with hearts left", () => {
    const game = room("catch", "m#aC").do("wait");
    const sum = game.sum();
    game.restore(game.snapshot());
    expect([game.outcome, game.sum()]).toEqual(["lost", sum]);
  });

  it("is no solution to fail, and a choice before certain failure corners", () => {
    const game = inRun(room("catch", "m#a.C"));
    expect(solve(game, { mayBeHurt: true }).result).toBe("unsolvable");
    expect(leavesNoSafeChoice("wait", game)).toBe(true);
  });
});

it("gives a frame an objective only in a room", () => {
  expect(frameHeaderOf(room("clear", "m..g")).objective).toBeUndefined();
  expect(frameHeaderOf(room("clear", "m..g", { "room.gather": 1 })).objective).toEqual({
    kind: "clear",
    text: "Clear the room: 1 left",
    left: 1,
    targets: [{ x: 3, y: 0 }],
  });
});

it.each([
  ["survive", "1....2 ..m..g ......"],
  ["protect", "g......1 ...Om... ........"],
  ["catch", "C.......a ..m...... ......g.."],
  ["collect", "3....g..3 ....m.... ....3...."],
  ["outrun", "m...g.. ######. >..S..."],
  ["destroy", "m.....<. ........ ...g..4."],
])("has the planner meet the goal %s, where it could also leave by failing", (goal, picture) => {
  const game = inRun(room(goal, picture));
  const planner = new Planner(2, CAREFUL);
  while (!game.isOver && game.stepsPlayed < 30) game.step(planner.choose(game).id);
  expect(game.view().isSuccess).toBe(true);
});

it.each([
  ["survive", "m..", 'needs enemies, or waves: ["goomba", { wave = 1 }]'],
  ["survive", "m.2", "its wave is due in turn 8, and survive.turns is 8"],
  ["clear", "m.g1", "only survive and protect have waves"],
  ["protect", "m..g", "needs Toad (O)"],
  ["protect", "mO.H", "no enemy here goes for Toad"],
  ["catch", "m..g", "needs a thief (a)"],
  ["catch", "m..a", "needs a pipe (C)"],
  ["catch", "Cm:a", "no walk leads this thief to a pipe"],
  ["collect", "m..$", "needs red coins"],
  ["collect", "m.#3", "no way leads to this red coin"],
  ["outrun", "m...", "there is no flag"],
  ["outrun", "m.#>", "no way leads to the flag"],
  ["destroy", "m..g", "needs a nest (<)"],
  ["destroy", "m.#<", "walls shut it off"],
  ["boss", "m..g", "needs a boss"],
])("checks a world of %s: %s", (goal, picture, message) => {
  const source = adventureText(picture, optionsFor(goal, { "survive.turns": 8 }));
  const { errors, warnings } = checkWorld({ syntax: "toml", text: source });
  expect([...errors, ...warnings].map((it) => it.message)).toEqual([
    expect.stringContaining(message),
  ]);
});

it.each([
  [["coin", { wave: 1 }], "only an enemy"],
  [["bowser", { wave: 1 }], "only an enemy that is no boss"],
  [["goomba", { breeds: "koopa" }], "only a nest breeds"],
  [["nest", { breeds: "nest" }], "brood"],
  [["question-block", { holds: "red-coin" }], "cannot be hidden"],
])("refuses the legend entry %j", (parts, message) => {
  expect(() => adventure("m1", { legend: { 1: parts } })).toThrow(message);
});
