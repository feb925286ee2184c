// These rules hold where a badge meets a shield, a plant, a bred enemy or Toad.
import { describe, expect, it } from "vitest";
import { build } from "./build-support";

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
