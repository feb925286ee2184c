import { describe, expect, it } from "vitest";
import { alwaysHits, enemiesMiss, marioWins, play } from "../support/play";

const armed = { "@": ["mario", "wrench"] };
const nobodyHits = { ...enemiesMiss, "mario.hit-chance": 0 };

describe("actors", () => {
  it.each([
    ["g", 20, "Goomba kicks Mario for 10"],
    ["K", 100, "Koopa punches Mario for 30"],
    ["F", 150, "Flying Koopa punches Mario for 30"],
    ["Y", 150, "Piranha Plant chomps Mario for 90"],
    ["B", 500, "Bowser punches Mario for 80"],
  ])("%s has its HP and attack", (glyph, hp, blow) => {
    const game = play(`m${glyph}`, { ...alwaysHits, "goomba.leave-chance": 0 }).do("5");
    expect([game.view().actors[0].hp, game.messages[0]]).toEqual([hp, `${blow} damage.`]);
  });

  it.each([..."DYBOP"])("%s stays where it is", (glyph) => {
    expect(play(`m..${glyph}.`).do("5").picture).toBe(`m..${glyph}.`);
  });

  it.each(["toad", "peach", "dormant-koopa"])("%s cannot be attacked or burnt", (kind) => {
    const game = play("m1.", {}, { 1: [kind, "lava", "fire"] }).do("5");
    expect(game.ids).not.toContain("attack:e");
    expect([game.actor(kind).hp, game.events]).toEqual([0, []]);
  });
});

describe("an enemy", () => {
  it("leaves even a fight, if it is a Goomba", () => {
    const game = play("mg", { ...alwaysHits, "goomba.leave-chance": 1 }).do("6");
    expect([game.picture, game.hp, game.view().enemiesDefeated]).toEqual(["m.", 100, 0]);
  });

  it("moves or attacks, never both", () => {
    const game = play("m.K", alwaysHits).do("5");
    expect([game.picture, game.hp]).toEqual(["mK.", 100]);
  });

  it.each(["6", "5"])("follows after a miss either way (%s)", (choice) => {
    expect(play("..mB", nobodyHits).do(`${choice} 4 4`).picture).toBe("mB..");
  });

  it("does not follow before a fight", () => {
    expect(play(".m.B").do("4").picture).toBe("m..B");
  });

  it("follows the shortest open path, even away from Mario", () => {
    const game = play(".... .##. ._mB", nobodyHits).do("6 4 4");
    expect(game.picture).toBe(".... .##B m_..");
    expect(game.do("5*3").picture).toBe(".... B##. m_..");
  });

  it("only steps nearer once the path is too long, or else waits", () => {
    const game = play(".... .##. ._mB", { ...nobodyHits, "enemies.follow-range": 1 }).do("6 4 4");
    expect(game.do("5*3").picture).toBe(".... .##. m_B.");
  });

  it("stays put while Mario is in another zone, and follows when he is back", () => {
    const game = play("C_mB | C", { ...marioWins, "mario.damage": 150 }).do("6");
    game.do("4 4 4 w 5*3");
    expect(game.do("w").picture).toBe("m_B.");
    expect(game.actor("bowser").isChasing).toBe(true);
  });
});

describe("Mario", () => {
  it("uses his fist, or the wrench if he has one", () => {
    const game = play("@B", enemiesMiss, armed);
    expect(game.label("6")).toBe("Attack Bowser (50%, 5 damage)");
    expect(game.do("gw").label("6")).toBe("Attack Bowser (80%, 50 damage)");
  });

  it("smashes a shell with a wrench, which leaves a mushroom", () => {
    const game = play(".@D", { "wrench.hit-chance": 0 }, armed);
    expect(game.menu().map(({ key }) => key)).not.toContain("6");
    expect(game.do("gw smash:e").picture).toBe(".m^");
  });

  it("changes places with a shell only when walled in", () => {
    expect(play("OmD").do("move:e").picture).toBe("ODm");
    expect(play("#mD").ids).not.toContain("move:e");
  });

  it("is warned of a step that could be his last", () => {
    expect(play("m.B").label("6")).toBe("Walk east - DANGER: Bowser could kill Mario (up to 100)");
    expect(play("mB").label("6")).toContain("DANGER: Bowser");
    expect(play("m.B", { "mario.hp": 101 }).label("6")).toBe(
      "Walk east - RISK: Bowser could take up to 100 HP",
    );
    expect(play("m.B", { "mario.hp": 201 }).label("6")).toBe("Walk east");
  });
});

describe("fire", () => {
  it("comes of Bowser's hit, and burns in that turn and the next two", () => {
    const game = play("m_B", { ...alwaysHits, "mario.hp": 500 }, {}).do("6");
    expect(game.hp).toBe(400);
    const pictures = ["4", "5", "5"].map((choice) => game.do(choice).picture);
    expect(pictures).toEqual(["mvB", "m_B", "m_B"]);
  });

  it("does not come of a miss", () => {
    expect(play("mB", enemiesMiss).do("5").view().features).toEqual([]);
  });

  it("stacks", () => {
    const game = play("mB", { ...alwaysHits, "mario.hp": 1000, "bowser.damage": 0 });
    expect([1, 2, 3, 4].map(() => game.do("5").hp)).toEqual([980, 940, 880, 820]);
  });

  it("burns Bowser too", () => {
    const game = play(".mB", { ...alwaysHits, "mario.hp": 500 }).do("5 4");
    expect([game.picture, game.actor("bowser").hp]).toEqual(["mB.", 480]);
  });

  it("cannot be picked up", () => {
    expect(play("@", {}, { "@": ["mario", "fire"] }).ids).toEqual(["wait", "reset"]);
  });
});

describe.each([
  ["goomba", "."],
  ["koopa", "D"],
  ["flying-koopa", "D"],
  ["piranha-plant", "."],
  ["bowser", "k"],
])("a defeated %s leaves %s", (kind, left) => {
  const rules = { ...marioWins, "goomba.leave-chance": 0 };

  it("after a blow", () => {
    expect(play("m1", rules, { 1: [kind] }).do("6").picture).toBe(`m${left}`);
  });

  it("after a star", () => {
    const legend = { 1: [kind], "@": ["mario", "power-star"] };
    expect(play("@1", { ...rules, "mario.damage": 0 }, legend).do("es 6").picture).toBe(`m${left}`);
  });

  it("after a fire", () => {
    const game = play(
      "m1",
      { ...rules, "fire.damage": 500, "fire.turns": 1 },
      { 1: [kind, "fire"] },
    );
    expect([game.do("5").picture, game.view().enemiesDefeated]).toEqual([`m${left}`, 1]);
  });
});
