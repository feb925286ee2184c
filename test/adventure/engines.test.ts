import { describe, expect, it } from "vitest";
import { build } from "./build-support";

/** Plays an engine, and returns the last picture. Each of its badges must act, and nothing may hurt. */
function run(names, room, choices) {
  const game = build(names, room);
  const acted = new Set();
  for (const choice of choices.split(" "))
    for (const { badge } of game.do(choice).eventsOf("badge-worked")) acted.add(badge);
  expect([...acted].sort()).toEqual(
    game
      .view()
      .mario.badges.map(({ name }) => name)
      .sort(),
  );
  expect(game.hp).toBe(3);
  return game.picture;
}

describe("the stomp family", () => {
  it("pushes and pulls each next enemy to where he can stomp it", () => {
    expect(run("tremor lasso encore", "m.gg...g......g", "leap:e leap:e leap:e leap:e")).toBe(
      "........m.....g",
    );
  });

  it("runs over one enemy after another, and lands in a crowd", () => {
    expect(run("vault trample meteor", "mg..ggS", "leap:e leap:e")).toBe("....m..");
  });
});

describe("the shove family", () => {
  it("steps up to an enemy, and bowls it into another far off", () => {
    expect(run("ram launch billiard", "m.S....S#", "move:e")).toBe(".m....S.#");
  });

  it("crushes a front of three, and then the one behind him, before anyone acts", () => {
    expect(run("fan crush tempo", "..S# SmS# ..S#", "shove:e shove:w")).toBe("...# .m.# ...#");
  });
});

describe("the shell family", () => {
  it("makes a shell of a stomp, and kicks it round a corner", () => {
    expect(run("husk punt ricochet", "m.g.SS. ....... ......S", "leap:e")).toBe(
      ".m..... ....... ......D",
    );
  });

  it("makes a shell of a shove, and keeps it at his feet", () => {
    expect(run("shed splash boomerang", "mS...## #####.S", "shove:e shove:e")).toBe(
      "mD...## #####..",
    );
  });
});

describe("the bomb family", () => {
  it("leaves a bomb for each defeat, and nobody acts while they go off", () => {
    expect(run("sapper powder flash", "m.g.SSS", "leap:e wait wait wait")).toBe("..m...o");
  });

  it("spreads one throw through a room", () => {
    expect(run("grenade cross cluster fire-flower", "m.g..S ..SS.. ....S.", "throw:e")).toBe(
      "m..... ...... ......",
    );
  });
});

describe("the power family", () => {
  it("earns each throw back, and nobody acts between them", () => {
    expect(
      run("trident arc quickdraw fire-flower", "....... SS.m.S. ....S..", "throw:e throw:w"),
    ).toBe("....... ...m... .......");
  });

  it("glides over an enemy for a charge, and shatters those around its landing", () => {
    expect(run("dynamo frost gust feather", "mS..S.S. ....S...", "throw:e")).toBe(
      "..Sm.... ........",
    );
  });
});
