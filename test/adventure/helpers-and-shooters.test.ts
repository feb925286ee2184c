import { describe, expect, it } from "vitest";
import { build } from "./build-support";
import { adventure } from "./support";

const intents = (game) => game.view().actors.map(({ intent }) => intent);
const shielded = (game) => game.view().actors.map(({ isShielded }) => isShielded);

describe("a Snifit", () => {
  it.each([
    ["ms", 0],
    ["m.s", 1],
    ["m...s", 1],
    ["m....s", 0],
    ["m:.s", 1],
    ["m=.s", 0],
    ["m.Ds", 0],
    ["m.. ... ..s", 1],
    ["m.. ..s", 0],
  ])("in %s costs %i for a wait", (picture, harm) => {
    const game = adventure(picture);
    expect(intents(game).includes("shoot")).toBe(harm > 0);
    expect(game.do("wait").hp).toBe(3 - harm);
  });

  it("shoots in every turn", () => {
    expect(adventure("m..s").do("wait wait").hp).toBe(1);
  });

  it("steps into line without backing off, and so offers itself to a stomp", () => {
    const game = adventure("m... ..s.");
    expect(intents(game)).toEqual(["line-up"]);
    expect(game.film("wait leap:e")).toEqual(["m.s. ....", "..m. ...."]);
  });

  it("keeps its distance where it can, and backs away from beside Mario", () => {
    expect(adventure("m.... ....s").do("wait").picture).toBe("m...s .....");
    expect(adventure("ms..").do("wait").picture).toBe("m.s.");
  });

  it("does not shoot after a shove", () => {
    expect(adventure("ms.").do("shove:e").hp).toBe(3);
  });
});

describe("a Shield Guy", () => {
  it("keeps stomps off its neighbours, even with Boots, but not off itself", () => {
    expect(adventure("m.gh").ids).not.toContain("leap:e");
    expect(build("boots", "m.Sh").ids).not.toContain("leap:e");
    expect(shielded(adventure("m.hg").do("leap:e"))).toEqual([false]);
  });

  it("shields no other Shield Guy, no boss, no bullet and no shell", () => {
    expect(shielded(adventure("m...hh ...DMb ....g."))).toEqual(Array(6).fill(false));
    expect(shielded(adventure("m...gh"))).toEqual([true, false]);
  });

  it("stops a shell and a fireball at a neighbour", () => {
    const game = adventure("mD...gh#").do("shove:e");
    expect(game.messages).toContain("A shield saves the Goomba.");
    expect(game.view().enemiesDefeated).toBe(0);
    expect(build("fire-flower", "m..gh").forecast("throw:e").defeats).toBe(0);
  });

  it("takes the shield with it when a shell or a blast gets it too", () => {
    expect(adventure("mD..hg#").forecast("shove:e").defeats).toBe(2);
    expect(build("fuse", "...gh mo..#").forecast("shove:e").defeats).toBe(2);
  });

  it("is no help against a shove into a pit", () => {
    expect(adventure("mg: ..h").forecast("shove:e").defeats).toBe(1);
  });

  it("shields nobody while it is frozen", () => {
    expect(shielded(build("ice-flower", "m..hT ...g.").do("throw:e"))).not.toContain(true);
  });

  it("goes to another enemy, and keeps up with it whichever acts first", () => {
    for (const picture of ["m.....h ......g", "m.....g ......h"]) {
      const game = adventure(picture);
      for (let turn = 0; turn < 4; turn++) expect(shielded(game.do("wait"))).toContain(true);
    }
    const game = adventure("m##s...h");
    expect(intents(game)[1]).toBe("guard");
    expect(game.do("wait*4").picture).toBe("m##sh...");
  });

  it("chases and bites when it is alone", () => {
    const game = adventure("m.h").do("wait wait");
    expect([game.picture, game.hp]).toEqual(["mh.", 2]);
  });
});

describe("a Fishin' Boo", () => {
  it("pulls Mario to its side, unhurt, and then rests", () => {
    const game = adventure("m...v");
    expect(intents(game)).toEqual(["pull"]);
    expect([game.do("wait").picture, game.hp, intents(game)]).toEqual(["...mv", 3, ["rest"]]);
    expect(game.messages).toEqual(["The Fishin' Boo pulls Mario."]);
    expect(game.do("move:w leap:e").picture).toBe("....m");
  });

  it("needs a clear line", () => {
    expect(adventure("m.D.v").do("wait").picture).toBe("m.Dv.");
  });

  it("pulls him to the edge of a pit, which costs a heart", () => {
    const game = adventure("m.:.v").do("wait");
    expect([game.picture, game.hp]).toEqual([".m:.v", 2]);
    expect(game.messages[0]).toBe("The Fishin' Boo pulls Mario.");
    expect(adventure("m:v").do("wait").hp).toBe(2);
  });

  it("pulls him into the reach of those who act after it", () => {
    const game = adventure("m...v ...g.");
    expect([intents(game), game.harm("wait")]).toEqual([["pull", "bite"], 1]);
  });
});
