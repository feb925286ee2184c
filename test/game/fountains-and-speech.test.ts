import { describe, expect, it } from "vitest";
import { playOut } from "../../src/bot/play";
import { readWorld } from "../../src/worlds/world-file";
import { bundledWorld } from "../support/bundled";
import { alwaysHits, enemiesMiss, play, TestGame } from "../support/play";

const at = (fountain, picture = "@", rules = {}) =>
  play(picture, rules, { "@": [`${fountain}-fountain`, "mario", "bottle"] }).do("gb");
const portions = (game, x) => game.view().tileAt({ x, y: 0 }).facts.fountain.portions;

describe("a fountain", () => {
  it("gives ten portions, is dry for five menus, then is full", () => {
    const game = at("health", "@", { "bottle.portions": 20 }).do("f*10");
    const offered = () => game.ids.includes("fill");
    expect([offered(), ...[1, 2, 3, 4, 5].map(() => game.do("5") && offered())]).toEqual([
      false,
      false,
      false,
      false,
      false,
      true,
    ]);
    expect(portions(game, 0)).toBe(10);
  });

  it("heals 50 with health water", () => {
    expect(at("health", "@L", { "lava.damage": 80 }).do("f 6 4 s").hp).toBe(70);
  });

  it("adds 15 to every attack with power water, up to 45", () => {
    const game = at("power", "@w");
    expect([1, 2, 3, 4].map(() => game.do("f s").view().mario.weapon.damage)).toEqual([
      20, 35, 50, 50,
    ]);
    expect(game.do("6 gw").view().mario.weapon.damage).toBe(95);
  });

  it("gives an enemy at peace one portion in its life", () => {
    const game = play("m_1", alwaysHits, { 1: ["power-fountain", "koopa"] }).do("5*3");
    expect(portions(game, 2)).toBe(9);
    expect(game.do("6").hp).toBe(100 - 45);
  });

  it("gives none to an enemy that follows Mario", () => {
    const game = play("__mHB", enemiesMiss).do("6 4 4 4 5*3");
    expect(portions(game, 3)).toBe(10);
  });
});

describe("the bottle", () => {
  it("is free from Toad while Mario has none", () => {
    const game = play("mO").do("pb");
    expect([game.carried, game.ids.includes("buy:bottle")]).toEqual([["bottle"], false]);
  });

  it("holds five portions", () => {
    expect(at("health").do("f*5").ids).not.toContain("fill");
  });

  it("gives the newest portion first, anywhere", () => {
    const game = at("health", "@A.").do("f 6 f 6");
    expect([1, 2].map(() => game.do("s").eventsOf("drank")[0].water)).toEqual(["power", "health"]);
  });

  it("is the only way to drink", () => {
    expect(play("mH").do("6").ids).toEqual(["move:w", "wait", "reset"]);
  });
});

describe("speech", () => {
  const chatty = { ...enemiesMiss, "speech.chance": 1, "goomba.leave-chance": 0 };

  it.each([..."OPgKFYB"])("comes from %s on every second turn", (glyph) => {
    const game = play(`m${glyph}`, chatty);
    expect([1, 2, 3, 4].map(() => game.do("5").eventsOf("said").length)).toEqual([0, 1, 0, 1]);
  });

  it("carries five tiles", () => {
    expect(play("m....P", chatty).do("5*2").eventsOf("said")).toHaveLength(1);
    expect(play("m.....P", chatty).do("5*2").eventsOf("said")).toEqual([]);
  });

  it("never changes the course of a game", () => {
    const { source } = bundledWorld("classic");
    const [silent, talkative] = [0, 1].map((chance) => {
      const text = `rules.speech.chance = ${chance}\n${source.text}`;
      const game = new TestGame(readWorld({ ...source, text }), "7");
      return [playOut(game, "wrench"), game.snapshot().actors, game.snapshot().zones];
    });
    expect(talkative).toEqual(silent);
  });
});

describe("a sign", () => {
  it("is read when Mario steps on it", () => {
    const text = `legend."?" = ["sign", { text = "Keep out" }]\n[[zone]]\nmap = "m?"`;
    expect(new TestGame(readWorld({ syntax: "toml", text }), "1").do("6").messages).toEqual([
      "Sign: Keep out",
    ]);
  });
});
