import { describe, expect, it } from "vitest";
import { alwaysHits, enemiesMiss, marioWins, play, stillForest } from "../support/play";

describe("a reset", () => {
  it("takes a turn, once a game", () => {
    const game = play("m").do("r");
    expect([game.view().turn, game.ids]).toEqual([2, ["wait"]]);
    expect(play("m", { "reset.uses": 2 }).do("r").ids).toContain("reset");
  });

  it("clears trees, coins and fires, and nothing else on the ground", () => {
    const game = play("m+tT$v#w^f", { ...stillForest, "reset.tree-chance": 1 });
    expect(game.do("r").picture).toBe("m.....#w^f");
  });

  it("removes Goombas, Koopas and shells, which drop nothing", () => {
    expect(play("mgKFD").do("r").picture).toBe("m....");
  });

  it("reaches every zone", () => {
    expect(play("mC | CK$").do("6 r w").picture).toBe("m..");
  });

  it("sends Bowser home, healed and at peace", () => {
    const game = play("...mB", { ...marioWins, "mario.damage": 5 }).do("6 4 4");
    expect([game.picture, game.actor("bowser").hp]).toEqual([".mB..", 495]);
    expect([game.do("r 5").picture, game.actor("bowser").hp]).toEqual([".m..B", 500]);
  });

  it("sends Bowser to the nearest free tile if his home is taken", () => {
    const game = play("___ .mB", enemiesMiss).do("6 4 8 6 3");
    expect(game.do("r").picture).toBe("___ .Bm");
  });

  it("leaves a dead Bowser dead, and his key where it is", () => {
    expect(play("mB", marioWins).do("6 r").picture).toBe("mk");
  });

  it("feeds a living plant", () => {
    const game = play("mY", { ...marioWins, "mario.damage": 5 }).do("6 r");
    expect(game.actor("piranha-plant")).toMatchObject({ hp: 200, maxHp: 200 });
  });

  it("brings a beaten plant back, and it can be attacked", () => {
    const game = play("mY", marioWins).do("6 r");
    expect([game.picture, game.actor("piranha-plant").maxHp]).toEqual(["mY", 150]);
    expect(game.do("attack:e").picture).toBe("mC");
  });

  it("heals Mario and ends his statuses, but leaves what he has gained", () => {
    const things = ["coin", "bottle", "super-mushroom", "power-star", "fire-flower"];
    const game = play("@L", {}, { "@": ["power-fountain", "mario", ...things] });
    game.do("gc gb f s em ef es");
    expect(game.statuses).toEqual(["tall", "invincible", "fiery"]);
    expect([game.do("r").statuses, game.carried]).toEqual([[], ["bottle"]]);
    expect(game.view()).toMatchObject({ coins: 20, mario: { maxHp: 150, power: 15 } });
    expect(play("mL").do("6 4 r").hp).toBe(100);
  });

  it("lets the rest of the turn run", () => {
    expect(play("mY", alwaysHits).do("r").hp).toBe(10);
  });
});
