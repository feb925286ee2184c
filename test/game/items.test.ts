import { describe, expect, it } from "vitest";
import { alwaysHits, play, stillForest } from "../support/play";

const on = (...items) => ({ "@": ["mario", ...items] });

describe("items", () => {
  it("go into the wallet all at once, if they are coins", () => {
    const game = play("@.", {}, on("coin", "coin", "coin")).do("gc 6");
    expect([game.view().coins, game.carried, game.picture]).toEqual([60, [], ".m"]);
  });

  it("take a turn to pick up and to drop", () => {
    const game = play("@.", {}, on("wrench")).do("gw 6 dw 4");
    expect([game.picture, game.view().turn]).toEqual(["mw", 5]);
  });

  it.each(["key", "bottle"])("cannot be dropped: %s", (kind) => {
    const game = play("@", {}, on(kind)).do(`pickup:${kind}`);
    expect([game.carried, game.ids]).toEqual([[kind], ["wait", "reset"]]);
  });

  it("are eaten oldest first, carried or not", () => {
    const game = play("@O", { "mario.coins": 600 }, on("power-star")).do("ps es");
    expect(game.carried).toEqual(["power-star"]);
    expect(game.view().features).toEqual([]);
  });
});

describe("a Super Mushroom", () => {
  const eaten = (picture, rules) => play(picture, rules, on("super-mushroom"));

  it("adds 50 max HP, heals and makes Mario tall", () => {
    const game = eaten("@L").do("6 4 em");
    expect([game.picture, game.hp, game.statuses]).toEqual(["ML", 150, ["tall"]]);
  });

  it("makes every jump succeed", () => {
    expect(eaten("@#", { "wall.jump-chance": 0 }).do("em 6").picture).toBe(".M");
  });

  it("wears off at any damage above 0, but the max HP stays", () => {
    expect(eaten("@K", { ...alwaysHits, "koopa.damage": 0 }).do("em").statuses).toEqual(["tall"]);
    const game = eaten("@L").do("em 6");
    expect([game.statuses, game.view().mario.maxHp]).toEqual([[], 150]);
  });
});

describe("a Power Star", () => {
  const starred = (picture, rules) => play(picture, rules, on("power-star", "power-star"));

  it("is gone from the map on turn 11", () => {
    const game = play("m*");
    expect([game.do("5*9").picture, game.do("5").picture]).toEqual(["m*", "m."]);
  });

  it.each(["5*9", "ds 5*8", "ds gs 5*7"])("bought on turn 1 lasts to turn 11: %s", (choices) => {
    const game = play("mO", { "mario.coins": 600 }).do(`ps ${choices}`);
    expect([game.view().turn, game.ids.includes("consume:power-star")]).toEqual([11, true]);
    expect(game.do("5").ids).not.toContain("consume:power-star");
  });

  it("heals 200, but not past the maximum", () => {
    expect(starred("@L", { "mario.hp": 500, "lava.damage": 300 }).do("6 4 es").hp).toBe(400);
    expect(starred("@L").do("6 4 es").hp).toBe(100);
  });

  it("guards for the rest of the turn and ten more", () => {
    const game = starred("@K", alwaysHits).do("es 5*10");
    expect([game.hp, game.statuses]).toEqual([100, []]);
    expect(game.do("5").hp).toBe(70);
  });

  it("starts the count again when another is eaten", () => {
    expect(starred("@").do("es 5*3 es").view().mario.statuses).toMatchObject([
      { effect: { name: "invincible" }, turnsLeft: 10 },
    ]);
  });

  it("guards against lava", () => {
    expect(starred("@L").do("es 6").hp).toBe(100);
  });

  it("does not make Mario's hits sure", () => {
    expect(starred("@B", { "mario.hit-chance": 0 }).do("es 6").actor("bowser").hp).toBe(500);
  });

  it("flattens walls and trees into $5 coins, but no pipe", () => {
    const game = starred("@#T", stillForest).do("es move:e move:e gc");
    expect([game.picture, game.view().coins]).toEqual(["*$m", 5]);
    const rules = { "mario.hit-chance": 1 };
    expect(starred("@C", rules).do("es attack:e jump:e 4").picture).toBe("mC");
  });

  it("warns with three turns left, and then piled fire burns", () => {
    const game = starred("@B", { ...alwaysHits, "mario.hp": 500 }).do("es 5*7");
    expect(game.messages).toContain("Warning: Mario is invincible for only 3 more turns!");
    expect([game.do("5*3").hp, game.do("5").hp]).toEqual([500, 500 - 80 - 3 * 20]);
  });
});

describe("a Fire Flower", () => {
  it("may appear at both growth steps", () => {
    const game = play("m+", { ...stillForest, "flower.chance": 1 }).do("5*20");
    expect(game.view().features[0].items.map(({ kind }) => kind)).toEqual([
      "fire-flower",
      "fire-flower",
    ]);
  });

  it("wilts after 40 turns on the ground, and keeps when carried", () => {
    const game = play("@f", {}, on("fire-flower")).do("gf");
    expect([game.do("5*38").picture, game.do("5").picture]).toEqual(["mf", "m."]);
    expect(game.do("5*40").carried).toEqual(["fire-flower"]);
  });

  it("makes Mario's hits leave fire for 20 turns", () => {
    const game = play("@B", { "mario.hit-chance": 1, "bowser.hit-chance": 0 }, on("fire-flower"));
    expect(game.do("ef 5*19 6").actor("bowser").hp).toBe(500 - 5 - 20);
    expect([game.statuses, game.do("6").eventsOf("ignited")]).toEqual([[], []]);
  });
});
