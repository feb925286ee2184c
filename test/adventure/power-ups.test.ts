import { describe, expect, it } from "vitest";
import { CAREFUL } from "../../src/bot/search/evaluator";
import { Planner } from "../../src/bot/search/planner";
import { adventure } from "./support";

/** Mario has just used the item that lay under him. Enemies sleep until he is beside them. */
const using = (item, picture, rules = {}) =>
  adventure(picture, {
    legend: { m: ["mario", item] },
    rules: { "enemies.wake-range": 1, ...rules },
  }).do(`consume:${item}`);

describe("a power-up", () => {
  it.each([
    ["fire-flower", "m.SS", "f6", "m..S"],
    ["ice-flower", "m.S.S.", "f6 6 6", ".m...."],
    ["feather", "m::.", "f6", ".::m"],
    ["feather", "m=:g", "f6", ".=:m"],
    ["feather", "m..K", "f6", "..mD"],
    ["yoshi", "m.SSS=", "f6", "m..SS="],
    ["yoshi", "m.SSS=", "f6 f6", "m....."],
    ["yoshi", "m.o.STS", "f6 f6", "m....TS"],
    ["power-star", "m.SSS", "f6", "...mS"],
    ["power-star", "m.:.", "f6", ".m:."],
  ])("%s: %s, %s, %s", (item, picture, choices, after) => {
    expect(using(item, picture).do(choices).picture).toBe(after);
  });

  it.each([
    ["feather", "m.#."],
    ["yoshi", "m..S"],
    ["yoshi", "m.T"],
    ["power-star", "mT"],
  ])("%s has no throw in %s", (item, picture) => {
    expect(() => using(item, picture).do("f6")).toThrow("There is no throw now");
  });

  it.each(["fire-flower", "ice-flower", "feather", "yoshi"])("%s goes with a heart", (item) => {
    const game = using(item, "m.S");
    expect([game.statuses.length, game.do("6").statuses]).toEqual([1, []]);
  });

  it("takes the place of the last", () => {
    expect(using("yoshi", "me").do("6 ee").statuses).toEqual(["caped"]);
  });

  it("is not on Toad's shelf unasked, but for fire", () => {
    expect(adventure("mO").ids.filter((id) => id.startsWith("buy"))).toEqual([
      "buy:super-mushroom",
      "buy:fire-flower",
    ]);
  });
});

it("ice holds an enemy for that turn and three more", () => {
  const game = using("ice-flower", "m.S").do("f6 6");
  expect(game.actor("spiny").intent).toBe("frozen");
  expect(["5", "5", "5"].map((choice) => game.do(choice).hp)).toEqual([3, 3, 2]);
});

it.each([..."MQUVGB"])("the boss %s is not swallowed, frozen or felled by one throw", (boss) => {
  expect(using("yoshi", `m.${boss}`).ids).not.toContain("throw:e");
  for (const item of ["ice-flower", "fire-flower", "power-star"]) {
    const [actor] = using(item, `m.${boss}`).do("f6").view().actors;
    expect([actor.appearance.glyph, actor.statuses]).toEqual([boss, []]);
  }
});

describe("where throws are counted", () => {
  const counted = (item, picture) => using(item, picture, { "power-up.throws": 2 });
  const left = (game) => game.view().mario.statuses.map(({ throwsLeft }) => throwsLeft);

  it.each(["fire-flower", "ice-flower", "feather", "yoshi"])("%s is used up", (item) => {
    const game = counted(item, item === "feather" ? "m........" : "m.S......");
    expect([left(game), left(game.do("f6"))]).toEqual([[2], [1]]);
    expect(left(game.do(item === "feather" ? "6 6 f6" : "f6"))).toEqual([]);
  });

  it("a star is not, and the next power-up starts afresh", () => {
    expect(left(counted("power-star", "m.........").do("f6 f6 f6"))).toEqual([undefined]);
    expect(left(counted("fire-flower", "mi..").do("f6 6 pickup:ice-flower ei"))).toEqual([2]);
  });
});

it("a glide and a leap share their rest", () => {
  const { ids } = using("feather", "m......").do("f6");
  expect(ids.filter((id) => /leap|throw/.test(id))).toEqual([]);
});

it("a star shields for six turns", () => {
  const game = using("power-star", "mS");
  expect([game.do("5*6").hp, game.statuses, game.do("5").hp]).toEqual([3, [], 2]);
});

it("a star's turns left tell positions apart", () => {
  const game = using("power-star", "m.");
  expect(game.stateKey()).not.toBe(game.do("5").stateKey());
});

it("the wrench is used up for a mushroom, and leaves the digit to the shove", () => {
  const game = adventure("mwD.").do("6 gw");
  expect(
    game
      .menu()
      .filter(({ key }) => key === "6")
      .map(({ id }) => id),
  ).toEqual(["shove:e"]);
  expect([game.do("ew").picture, game.carried, game.coins]).toEqual([".m^.", [], 0]);
});

describe("the planner", () => {
  const finish = (game) => {
    for (let turn = 0; turn < 40 && !game.isOver; turn++)
      game.step(new Planner(4, CAREFUL).choose(game).id);
    return game;
  };

  it.each([..."fy*"])("uses %s on what it cannot stomp", (glyph) => {
    const game = adventure(`m${glyph}.......S`, { goal: "clear" });
    expect([finish(game).outcome, game.hp]).toEqual(["won", 3]);
  });

  it("goes out of its way for a badge", () => {
    const game = adventure("1.......m........>", { goal: "flag", legend: { 1: ["boots-badge"] } });
    expect([finish(game).outcome, game.view().mario.badges.length]).toEqual(["won", 1]);
  });
});
