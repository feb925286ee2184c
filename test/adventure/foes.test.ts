import { describe, expect, it } from "vitest";
import { adventure } from "./support";

const hearts = (game) => game.view().mario.hp;
const all = (game, kind) => game.view().actors.filter((actor) => actor.kind === kind);
const FIERY = { legend: { m: ["mario", "fire-flower"] } };
const fiery = (picture) => adventure(picture, FIERY).do("consume:fire-flower");

describe("Lakitu", () => {
  it("marks a tile, and drops a Spiny there that pays nothing", () => {
    const game = adventure("m....l");
    expect(game.do("5").marks).toBe("...x..");
    expect(game.do("5").picture).toBe("m..S.l");
    const pit = adventure("m..:.l", { rules: { "lakitu.spread": 2 } }).do("5 5");
    expect(pit.forecast("move:e").defeats).toBe(0);
    expect([pit.do("6 6").picture, pit.coins]).toEqual([".m.:l.", 0]);
  });

  it("comes to aim at Mario himself, even behind a wall", () => {
    const game = adventure("m#....l", { rules: { "lakitu.spread": 1 } });
    expect([game.do("5").marks, game.forecast("wait").harm]).toEqual(["x......", 1]);
  });

  it("keeps no more Spinies than its number, and they need not fall", () => {
    const rules = { "lakitu.spinies": 1, "mario.hp": 50 };
    expect(all(adventure("m..... ...... .....l", { rules }).do("5*20"), "spiny")).toHaveLength(1);
    const game = adventure("...m.l", { goal: "clear", rules: { "lakitu.spread": 3 } }).do("5 5");
    expect([game.picture, game.do("a6").outcome]).toEqual(["S..m.l", "won"]);
  });

  it("keeps its distance between eggs", () => {
    expect(adventure("...m:::::l").do("5 5 5").actor("lakitu").x).toBe(8);
    expect(adventure("...m.l::").do("5 5 5").actor("lakitu").x).toBe(6);
  });
});

describe("a Piranha Plant", () => {
  it("rises, bites its marked neighbours, sinks and waits", () => {
    const game = adventure("mY.");
    const intents = [1, 2, 3, 4].map(() => game.do("5").actor("piranha-plant").intent);
    expect([intents, hearts(game)]).toEqual([["strike", "sink", "hide", "rise"], 2]);
    expect(game.do("5").marks).toBe("x.x");
  });

  it("is hurt only while up, and a shove sends it down", () => {
    expect(adventure("mD..Y").do("6").picture).toBe("m..DY");
    expect(adventure("mD..Y").do("5 6").picture).toBe("m...D");
    expect(hearts(adventure("mY").do("5 6 5"))).toBe(3);
  });
});

describe("a Buzzy Beetle", () => {
  it("becomes a shell that slides, and comes out of it again", () => {
    expect(adventure("m.z.g").film("a6 6")).toEqual([".mZ.g", ".m..Z"]);
    expect(adventure("m.z").do("a6 5*6").picture).toBe(".mz");
  });

  it("is proof against blasts and fire", () => {
    expect(adventure("mD.oZ g..z.").do("6").picture).toBe("m.z.Z g....");
    expect(fiery("m.:z").do("throw:e").picture).toBe("m.:z");
  });
});

describe("a Chain Chomp", () => {
  it("lunges as far as its chain, and is hauled back", () => {
    const game = adventure("..m..c").do("5");
    expect(game.marks).toBe("..xxx.");
    expect(game.film("4 5 5 5")).toEqual([".mc...", ".mc...", ".m...c", ".m...c"]);
    expect(hearts(game)).toBe(3);
  });
});

describe("a Monty Mole", () => {
  it("comes up on the tile that it marked, and can be stomped only then", () => {
    const game = adventure("..m.n");
    expect(game.choices()).not.toContain("leap:e");
    expect(game.film("5 4 4 a6")).toEqual(["..m.n", ".mn..", "m.n..", "..m.."]);
  });

  it("hurts Mario if he stays, and cannot dig through floor", () => {
    const game = adventure("m..n").do("5 5");
    expect([game.picture, hearts(game)]).toEqual(["mn..", 2]);
    expect(adventure("_m.n").do("4").marks).toBe("....");
  });
});

describe("a Bully", () => {
  it("shoves Mario, who pays a heart at a pit and stays on its edge", () => {
    const game = adventure(":.mu");
    expect([game.do("5").picture, hearts(game)]).toEqual([":mu.", 3]);
    expect(game.forecast("wait").harm).toBe(1);
    expect([game.do("5").picture, hearts(game)]).toEqual([":mu.", 2]);
  });

  it("is only knocked back by a stomp, which may be into lava", () => {
    expect(adventure("m.u.").do("a6").picture).toBe("..mu");
    expect(adventure("m.uL").do("a6").coins).toBe(1);
  });
});

describe("a penguin", () => {
  it("slides down its lane, into a pit if there is one", () => {
    const game = adventure(":.m.p .....").do("5");
    expect(game.marks).toBe("xxxx. .....");
    expect([game.do("2").picture, game.coins]).toEqual([":.... ..m..", 1]);
  });

  it("stops at Mario, and hurts him", () => {
    const game = adventure(":m..p").do("5 5");
    expect([game.picture, hearts(game)]).toEqual([":mp..", 2]);
  });
});

describe("a Fuzzy", () => {
  it("goes to and fro over pits", () => {
    expect(adventure("m#x::#").film("5 5 5 5")).toEqual(["m#x::#", "m#.x:#", "m#.:x#", "m#.x:#"]);
  });

  it("is turned on others by a shove", () => {
    const game = adventure("m x . : g");
    expect(game.do("2 5 5 5").coins).toBe(1);
  });
});

describe("a Boo", () => {
  it("crosses walls, and hides while Mario's last move was toward it", () => {
    const game = adventure("m...#q");
    expect(game.film("5 6 5")).toEqual(["m...q.", ".m..q.", ".m..q."]);
    expect(game.actor("boo").intent).toBe("hide");
    expect(game.film("4 5 a6")).toEqual(["m..q#.", "m.q.#.", "..m.#."]);
  });

  it("leaves what it carried outside the wall", () => {
    const head = `kinds.thief = { like = "boo", glyph = "1", drops = ["coin"] }`;
    expect(adventure("m.#1", { head }).do("5 a6").picture).toBe(".m#.");
  });
});

describe("Dry Bones", () => {
  it("falls to a pile, gets up again, and pays once", () => {
    const game = adventure(".m.d");
    expect([game.do("a6").picture, game.coins]).toEqual(["..mr", 1]);
    expect(game.do("4 5*3").picture).toBe(".m.d");
    expect(game.forecast("leap:e").defeats).toBe(0);
    expect([game.do("a6").picture, game.coins]).toEqual(["..mr", 1]);
  });

  it("is gone once its pile is shoved into a pit", () => {
    expect(adventure("m.d:").do("a6 6").picture).toBe(".m.:");
  });
});

describe("a Podoboo", () => {
  it("leaps onto the marked tile, and hops back", () => {
    expect(adventure(".m.j").film("5 4 5 5")).toEqual([".m.j", "mj.L", "mj.L", "m..j"]);
  });

  it("goes out when shoved far from lava", () => {
    const game = adventure("..m.j .....").do("5 6 4 5");
    expect([game.picture, game.coins]).toEqual(["...mL .....", 1]);
  });
});

describe("a Magikoopa", () => {
  it("makes a Goomba of a brick, which pays nothing", () => {
    const game = adventure("m.=.W").do("5");
    expect(game.marks).toBe("..x..");
    expect([game.do("5").picture, game.do("a6").coins]).toEqual(["m.g.W", 0]);
  });

  it("blinks from a stomp, unless it is casting", () => {
    expect(adventure("m.W...").do("a6").picture).toBe("..m..W");
    expect(adventure("m.W...").do("5 a6").picture).toBe("..m...");
  });
});
