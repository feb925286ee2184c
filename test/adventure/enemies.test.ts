import { describe, expect, it } from "vitest";
import { readWorld } from "../../src/worlds/world-file";
import { TestGame } from "../support/play";
import { adventure } from "./support";

describe("sleep", () => {
  it("lasts until Mario is within 7 tiles, and never comes again", () => {
    const game = adventure("...m.......g");
    expect([game.do("5").picture, game.actor("goomba").intent]).toEqual(["...m.......g", "sleep"]);
    expect(game.film("6 a4 4 4")).toEqual([
      "....m.....g.",
      "..m......g..",
      ".m......g...",
      "m......g....",
    ]);
    expect(adventure("..m......g").do("5 a4 5").picture).toBe("m.....g...");
  });
});

describe("a chase", () => {
  it.each([
    ["goes round a wall", "m#g .#. ...", "m#. .#g ..."],
    ["stays where there is no walk", "m:.g", "m:.g"],
    ["flies over pits, but not bricks", "m::F", "m:F."],
    ["does not fly over a brick", "m=.F", "m=.F"],
    ["walks on floor", "m__g", "m_g."],
    ["takes the straightest of equal walks", ".... m..g ....", ".... m.g. ...."],
    ["takes the first clockwise from north of equal tiles", ".... m.Og ....", ".... m.O. ..g."],
    ["never takes a longer walk than its own", "mOOg.", "mOOg."],
    ["sidesteps where that is no longer", "..O. m.Og ..O.", "..Og m.O. ..O."],
    ["goes oldest first", "g.m.g", ".gmg."],
  ])("%s", (_name, before, after) => {
    expect(adventure(before).do("5").picture).toBe(after);
  });

  it("keeps off marked tiles", () => {
    expect(adventure("mo..g").do("5 5").picture).toBe("mo.g.");
  });

  it("follows a brick that has broken", () => {
    expect(adventure("mD=..g").do("6").picture).toBe("mD..g.");
  });
});

describe("a Bob-omb", () => {
  it("lights instead of biting, marks 3 by 3, and goes off on its third turn", () => {
    const game = adventure("....= ..mo= .....").do("5");
    expect([game.hp, game.marks, game.actor("bob-omb").timer]).toEqual([3, "..xxx ..xxx ..xxx", 2]);
    expect(game.do("5").actor("bob-omb").intent).toBe("explode");
    expect([game.forecast("wait").harm, game.forecast("move:w").harm]).toEqual([1, 0]);
    expect([game.do("4").picture, game.marks, game.coins]).toEqual([
      "..... .m... .....",
      "..... ..... .....",
      0,
    ]);
  });

  it("is lit by a stomp, and cannot be stomped again", () => {
    const game = adventure("m:o").do("a6");
    expect([game.actor("bob-omb").timer, game.ids]).toEqual([3, ["wait", "reset"]]);
  });

  it("slides when shoved, loses no turn, and breaks nothing on the way", () => {
    const game = adventure("mo..=g").do("6");
    expect([game.picture, game.marks, game.actor("bob-omb").timer]).toEqual([
      "m..o=g",
      "..xxx.",
      2,
    ]);
  });

  it("keeps its fuse when shoved again, and is gone in a pit", () => {
    expect(adventure("mo...").do("5 6").actor("bob-omb").timer).toBe(1);
    const game = adventure("mo.:").do("6");
    expect([game.picture, game.marks, game.coins]).toEqual(["m..:", "....", 0]);
  });

  it("sets off others, and spares a Thwomp", () => {
    const game = adventure("mD.oog ###T##").do("6");
    expect([game.picture, game.coins]).toEqual(["m..... ###T##", 1]);
  });

  it("sets off any number of others", () => {
    const field = `${"o".repeat(150)} `.repeat(149);
    expect(
      adventure(`mD.${"o".repeat(147)} ${"#".repeat(3) + "o".repeat(147)} ${field}`)
        .do("6")
        .view().actors,
    ).toEqual([]);
  });
});

describe("a Hammer Bro", () => {
  it("aims at a cross, strikes it, and rests", () => {
    const game = adventure("...:. .m.:H ...:.");
    expect(game.do("5").marks).toBe(".x... xxx.. .x...");
    expect([game.forecast("move:e").harm, game.forecast("move:ne").harm]).toEqual([1, 0]);
    const intents = ["9", "5", "5"].map((choice) => game.do(choice).actor("hammer-bro").intent);
    expect([intents, game.hp]).toEqual([["rest", "aim", "strike"], 3]);
  });

  it("chases from further off, and bites from beside Mario", () => {
    expect(adventure("m.....H").do("5").picture).toBe("m....H.");
    expect(adventure("mH").do("5").hp).toBe(2);
  });

  it("stands idle rather than aim at a friend", () => {
    expect(adventure("Dm..H").do("5")).toMatchObject({ picture: "Dm..H", marks: "....." });
  });

  it("loses its marks to a shove, or with its life", () => {
    expect(adventure("m.H.").do("5 a6").marks).toBe("....");
    const game = adventure("..... .m... ...H.").do("5");
    expect(game.do("3 6").marks).toBe("..... ..... .....");
  });
});

describe("a Thwomp", () => {
  it("marks five tiles of its lane, or up to a wall", () => {
    expect(adventure("T.m....").do("5").marks).toBe(".xxxxx.");
    expect(adventure("T.m=...").do("5").marks).toBe(".xx....");
  });

  it.each(["T.....m", "T=m", "T#m", "T.. ... ..m"])("does not see Mario in %s", (picture) => {
    expect(adventure(picture).do("5").marks).not.toContain("x");
  });

  it("strikes, rests a turn, and aims again", () => {
    const game = adventure("T.m");
    expect([1, 2, 3, 4, 5].map(() => game.do("5").hp)).toEqual([3, 2, 2, 2, 1]);
  });

  it("holds back while a friend is in its lane", () => {
    expect(adventure("T.m.D").do("5").marks).toBe(".....");
  });
});

describe("a Bill Blaster", () => {
  it("fires, and its bullet marks two tiles and then flies them", () => {
    const game = adventure("I......m ########");
    expect([game.do("5").picture, game.marks]).toEqual(["Ib.....m ########", "..xx.... ........"]);
    expect(game.film("5 5 5 5").map((picture) => picture.slice(0, 8))).toEqual([
      "I..b...m",
      "I....b.m",
      "I......m",
      "Ib.....m",
    ]);
    expect(game.hp).toBe(2);
  });

  it("sleeps beyond 7 tiles, but once awake sees 12", () => {
    expect(adventure("I.......m").do("5").picture).toBe("I.......m");
    expect(adventure("I.....m.....").do("6 a6 6 6 5").actor("bill-blaster").timer).toBe(3);
  });

  it("has no shot with Mario at its mouth", () => {
    expect(adventure("Im").do("5")).toMatchObject({ picture: "Im", hp: 3 });
  });
});

describe("a bullet", () => {
  it.each([
    ["m:g.b", "m:...", 1],
    ["m=.b", "m=..", 0],
    ["m:Ob", "m:O.", 0],
    [".b :: m.", ".. :: m.", 0],
  ])("turns %s into %s", (before, after, coins) => {
    expect(adventure(before).do("5")).toMatchObject({ picture: after, coins });
  });

  it("is stomped for nothing, and faces as the legend says", () => {
    expect(adventure("m.b").do("a6")).toMatchObject({ picture: "..m", coins: 0 });
    const text = `edition = "adventure"\nlegend.1 = ["bullet-bill", { facing = "e" }]\n[[zone]]\nmap = "m1..."`;
    const game = new TestGame(readWorld({ syntax: "toml", text }), "1");
    expect(game.do("5").picture).toBe("m..b.");
  });
});

describe("a world's own kinds", () => {
  it("are like any model", () => {
    const head = 'kinds.crusher = { like = "thwomp", glyph = "X", reach = 2, verb = "flattens" }';
    const game = adventure("X.m.", { head }).do("5");
    expect([game.marks, game.do("5").messages.at(-1)]).toEqual([
      ".xx.",
      "The crusher flattens Mario: he loses a heart.",
    ]);
  });

  it("come out of their shells as they went in", () => {
    const game = adventure("m:R", { head: 'kinds.red = { like = "koopa", glyph = "R" }' });
    expect(game.film("a6 5*6")).toEqual(["m:D", "m:R"]);
  });

  it("lose no key down a pit", () => {
    const head = 'kinds.thief = { like = "spiny", glyph = "t", drops = "key" }';
    expect(adventure("mt:", { head }).do("6").picture).toBe("mk:");
  });
});
