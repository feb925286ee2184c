// These rules hold where a badge meets a shield, a plant, a bred enemy or Toad.
import { describe, expect, it } from "vitest";
import { describeTileAndHarm } from "../../src/ui/wording/descriptions/look";
import { recorded } from "../support/recorded";
import { screenOf } from "../support/screen";
import { build } from "./build-support";
import { adventureText } from "./support";

const left = (game) => game.view().actors.map(({ kind }) => kind);

describe("a badge's blow that fells a Shield Guy gets those beside him, wherever he stands", () => {
  it.each(["gh", "hg"])("Splash on %s", (pair) => {
    const game = build("splash", `...${pair}. mD..#. ......`).do("shove:e");
    expect(left(game)).toEqual(["dormant-koopa"]);
  });

  it.each(["Sh", "hS"])("Cross on %s", (pair) => {
    const game = build("grenade cross fire-flower", `m.g.${pair}`).do("throw:e");
    expect(left(game)).toEqual([]);
  });
});

describe("a badge that strikes one enemy passes over one that is shielded", () => {
  it("Arc", () => {
    const game = build("arc fire-flower", "....Sh m...#. ..g...").do("throw:e");
    expect(left(game)).toEqual(["spiny", "shield-guy"]);
  });

  it("Zap", () => {
    const game = build("zap dynamo", "..Sh mg..").do("leap:e");
    expect(left(game)).toEqual(["spiny", "goomba"]);
  });
});

it("a block of ice shatters beside a Shield Guy", () => {
  const game = build("ice-flower", "mS# #h#").do("throw:e shove:e");
  expect(left(game)).toEqual(["shield-guy"]);
});

it("Frost freezes an enemy beside Mario, which he can then shatter", () => {
  const game = build("frost fire-flower", ".Sm....").do("throw:e");
  expect([game.hp, game.do("shove:w").picture]).toEqual([3, "..m...."]);
});

it("Lasso leaves a Piranha Plant in its pipe", () => {
  expect(build("lasso boots", "m..g.Y").film("wait leap:e")).toEqual(["m.g..Y", "..m..Y"]);
});

it("a stomp is not idle if a badge makes it fell a bred enemy", () => {
  const game = build("skewer", "m.ug#", { rules: { "leap.idle-stomp-stops": 0 } });
  [...game.world.actors].at(-1).isBred = true;
  expect(game.do("leap:e").eventsOf("resumed")).toEqual([]);
  expect(left(game)).toEqual(["bully"]);
});

it("a POW block spares the Toad whom Mario protects", () => {
  const game = build("", "OmNS#g#S", { goal: "protect" }).do("shove:e");
  expect(game.eventsOf("defeated")).toHaveLength(2);
  expect(game.outcome).toBe("playing");
});

describe("a label names the enemy that moves Mario into harm", () => {
  it.each([
    ["m:.v", "at the pit once the Fishin' Boo pulls him"],
    [":mu", "at the pit once the Bully shoves him"],
    ["m..v ###g", "in reach of the Goomba once the Fishin' Boo pulls him"],
  ])("in %s", (picture, words) => {
    expect(build("", picture).label("5")).toContain(`loses a heart ${words}`);
  });
});

describe("a cherry bomb shows whom it will hit", () => {
  const bombed = (game) =>
    game
      .view()
      .actors.filter((actor) => actor.isBombed)
      .map(({ kind }) => kind);

  it("but not one that is proof against it, or out of its reach", () => {
    expect(bombed(build("sapper", "m.g.S.K ....z..").do("leap:e"))).toEqual(["spiny"]);
  });

  it("with those that a badge adds", () => {
    expect(bombed(build("sapper cross", "m.g.S.K").do("leap:e"))).toEqual(["spiny", "koopa"]);
  });

  it("on the map, and to look", () => {
    const legend = { m: ["mario", { wears: ["sapper-badge"] }] };
    const { game } = recorded({ syntax: "toml", text: adventureText("m.g.S.K", { legend }) });
    game.step("leap:e");
    expect(screenOf(game).text()).toContain("S\\");
    expect(describeTileAndHarm({ x: 4, y: 0 }, game)).toContain("A cherry bomb hits here");
  });
});
