import { describe, expect, it } from "vitest";
import { checkWorld } from "../../src/worlds/checker/check-world";
import { readWorld } from "../../src/worlds/world-file";
import { TestGame } from "../support/play";
import { adventure, adventureText } from "./support";

const hearts = (game) => game.view().mario.hp;
const withLegend = (line, map) =>
  readWorld({ syntax: "toml", text: `edition = "adventure"\n${line}\n[[zone]]\nmap = "${map}"` });

it.each([
  ["ice carries a step to the first other ground", "m~~~..", "6", ".~~~m."],
  ["ice carries a landing up to a wall", "m.~~#", "a6", "..~m#"],
  ["ice carries a shoved enemy into a pit", "mS~~:", "6", "m.~~:"],
  ["ice carries a chaser", "m.~~g", "5", "mg~~."],
  ["ice lures no chaser into a pit", "m.:~~g ......", "5", "m.:~~. ....g."],
  ["ice leaves a flier alone", "m.~~F", "5", "m.~F."],
  ["a spring throws Mario over pits", "m&::..", "6", ".&::m."],
  ["a spring throws short of a wall", "m&.#.", "6", ".&m#."],
  ["a spring lets Mario leap at once", "m.&.....", "a6 a6", "..&....m"],
  ["a spring throws a shoved enemy", "mS&..:", "6", "m.&..:"],
  ["a cloud crumbles once left", "m%.", "6 6", ".,m"],
  ["a cloud comes back", "m%.", "6 6 5*6", ".%m"],
  ["a cloud crumbles behind an enemy", "m..%g", "5 5", "m.g,."],
  ["a shove opens a ? block", "m0", "6", "m$"],
  ["a shell opens a ? block", "mD.0", "6", "m.D$"],
  ["a blast opens a ? block", "mo...0", "6 5 5", "m....$"],
  ["a POW block strikes those on foot", "mN#SF", "6", "m.#.F"],
  ["a sprout grows, and breeds once", "m#+.", "5*20", "m#tg"],
  ["a sprout is trodden down", "m+.", "6 6 5*9", "..m"],
  ["a P-switch swaps bricks and coins", "$mR==", "6", "=.m$$"],
  ["what was not taken changes back", "$mR==", "6 6 5*6", "$..m="],
  ["a conveyor carries Mario a tile a turn", "m}}..", "6 5 5", ".}}m."],
  ["conveyors run four ways", "mJ. .}A", "6 5 5", ".Jm .}A"],
  ["a conveyor works against a chaser", "m..}g", "5 5", "m..}g"],
  ["mud costs an enemy a turn", 'm.."g', "5 5", "m..g."],
])("%s", (_name, before, choices, after) => {
  expect(adventure(before).do(choices).picture).toBe(after);
});

it("costs Mario a heart to slide at a pit, and leaves him on its edge", () => {
  const game = adventure("m~~:");
  expect(game.forecast("move:e").harm).toBe(1);
  expect([game.do("6").picture, hearts(game)]).toEqual([".~m:", 2]);
});

it("lets fire melt ice and burn a sprout", () => {
  const game = adventure("m~+~~~", { legend: { m: ["mario", "fire-flower"] } });
  expect(game.do("consume:fire-flower throw:e").picture).toBe("m....~");
});

it("keeps Mario from leaping out of mud", () => {
  expect(adventure('m"..').do("6").choices()).not.toContain("leap:e");
});

it("marks a spike trap a turn ahead, but not while a stomp stops the world", () => {
  const game = adventure("m;").do("6 5");
  expect([game.marks, game.forecast("wait").harm]).toEqual([".x", 1]);
  expect([hearts(game.do("5")), game.marks]).toEqual([2, ".."]);
  expect(adventure("m.u.;").do("a6").view().tileAt({ x: 4, y: 0 }).facts.turnsLeft).toBe(3);
});

it("turns a fire bar clockwise, which burns friend and foe", () => {
  const game = adventure("#.. m/. ###");
  expect([1, 2, 3].map(() => game.do("5").marks)).toEqual([
    ".x. ... ...",
    "..x ... ...",
    "... ..x ...",
  ]);
  expect(adventure("#g# #/# ### #m#").do("5 5").coins).toBe(1);
});

describe("what a ? block holds", () => {
  const holding = (item) => {
    const plan = withLegend(`legend.0 = ["question-block", { holds = "${item}" }]`, "m0");
    return new TestGame(plan, "1");
  };

  it("comes out when it is opened, also after a save", () => {
    const game = holding("fire-flower");
    game.restore(game.snapshot());
    expect(game.do("6").view().tileAt({ x: 1, y: 0 }).items[0].kind).toBe("fire-flower");
  });

  it("shows in no forecast and no copy", () => {
    const [flower, coin] = [holding("fire-flower"), holding("coin")];
    expect(JSON.stringify(flower.menu())).toBe(JSON.stringify(coin.menu()));
    expect(flower.fork().snapshot()).toEqual(coin.fork().snapshot());
  });

  it.each([
    [`["question-block", { holds = "goomba" }]`, /item/],
    [`["question-block", { holds = "key" }]`, /a key cannot be hidden/],
    [`["brick", { holds = "coin" }]`, /only a \? block holds/],
    [`["conveyor", { facing = "ne" }]`, /conveyor faces one of/],
  ])("is refused in %s", (entry, message) => {
    expect(() => withLegend(`legend.1 = ${entry}`, "m1")).toThrow(message);
  });
});

it.each([
  ["m&::>", true],
  ["m.::>", false],
  ["m&#:>", false],
  ["m00N>", true],
  ["mR===>", true],
  ["m%%~~>", true],
])("lets the checker find whether %s has a way: %s", (picture, hasWay) => {
  const { errors } = checkWorld({ syntax: "toml", text: adventureText(picture, { goal: "flag" }) });
  expect(errors.length === 0).toBe(hasWay);
});

it.each([
  ["feather", true],
  ["fire-flower", false],
])("lets the checker count on the %s in a block to cross a wide pit: %s", (item, hasWay) => {
  const legend = { "[": ["question-block", { holds: item }] };
  const text = adventureText("[m::>", { goal: "flag", legend });
  expect(checkWorld({ syntax: "toml", text }).errors.length === 0).toBe(hasWay);
});

it("does not warn that a plant's pipe leads nowhere", () => {
  const text = adventureText("m.Y.>", { goal: "flag" });
  expect(checkWorld({ syntax: "toml", text })).toEqual({ errors: [], warnings: [] });
});
