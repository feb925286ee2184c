import { describe, expect, it } from "vitest";
import { glyphHelp, keyHelp } from "../../src/ui/wording/descriptions/help";
import { inventoryText } from "../../src/ui/wording/descriptions/state";
import { planOf } from "../support/play";
import { adventure } from "./support";

const as = (hero, picture, options) => adventure(picture, { head: `hero = "${hero}"`, ...options });

describe("a hero", () => {
  it.each([
    ["mario", ".mS..", "6", ".m.S."],
    ["luigi", ".mS..", "6", "m..S."],
    ["luigi", ":mS..", "6", ":m.S."],
    ["luigi", "mS..", "a6", "S.m."],
    ["luigi", "S.mD.", "a6", "D...m"],
    ["wario", ".mS..", "6", "..mS."],
    ["wario", "mS:", "6", ".m:"],
    ["wario", "mS#", "6", "mS#"],
    ["wario", "m==", "6 6", ".m="],
  ])("%s: %s, %s, %s", (hero, picture, choices, after) => {
    expect(as(hero, picture).do(choices).picture).toBe(after);
  });

  it.each(["mario", "luigi", "wario"])("%s steps and leaps as the others do", (hero) => {
    const game = as(hero, "m:..=.>", { goal: "flag" });
    expect(game.do("a6 6 5 a6 6").outcome).toBe("won");
  });

  it("keeps the kind mario, also beside a world's own kinds", () => {
    const head = `hero = "luigi"\n[kinds.brute]\nlike = "goomba"`;
    const { kind, appearance } = adventure("m.", { head }).view().mario;
    expect([kind, appearance.name]).toEqual(["mario", "Luigi"]);
  });

  it("is told of by his name, but a sign keeps its words", () => {
    const legend = { 1: ["sign", { text: "Mario was here" }] };
    const game = as("luigi", "m1.g:", { legend });
    expect(game.do("6").messages[0]).toBe("Sign: Mario was here");
    expect(game.do("6").messages[0]).toMatch(/^Luigi shoves/);
    expect(() => game.do("f6")).toThrow("Luigi needs a power-up");
    const { content } = game;
    const pages = [keyHelp(content, "screen"), ...glyphHelp(game), inventoryText(game.view())];
    expect(pages.flat().filter((line) => line.includes("Mario"))).toEqual([]);
  });

  it("must be one of the edition's", () => {
    expect(() => as("waluigi", "m.")).toThrow(/unknown hero "waluigi"/);
    expect(() => planOf("m.", { head: `hero = "luigi"` })).toThrow("the edition is classic");
  });
});
