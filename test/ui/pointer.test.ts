import { describe, expect, it } from "vitest";
import { adventureText } from "../adventure/support";
import { recorded } from "../support/recorded";
import { click, hover, placeOf, screenOf } from "../support/screen";

const WHEEL_DOWN = "\x1b[<65;5;5M";

function on(picture, level) {
  const { game } = recorded({ syntax: "toml", text: adventureText(picture, level) });
  return { game, ...screenOf(game, { isAnimated: false }) };
}

it("keeps the ending on the screen while the pointer goes to its buttons", () => {
  const { game, type } = on("m>", { goal: "flag" });
  const ending = type("6");
  expect(game.isOver).toBe(true);
  expect(type(hover(placeOf("play again", ending)))).toBe(ending);
  expect(type(click(placeOf("messages", ending)))).toContain("Messages");
});

describe("the wheel", () => {
  it.each([
    ["look", "x", "next sight"],
    ["aiming", " ", "which way?"],
    ["a preview", "P", "PREVIEW"],
    ["the question before a reset", "r", "again to reset"],
    ["the question before harm", "6", "do it anyway"],
  ])("leaves %s as it is", (_, key, words) => {
    const { type } = on("m.S... ...... ......");
    const before = type(key);
    expect(before).toContain(words);
    expect(type(WHEEL_DOWN)).toBe(before);
  });

  it("scrolls a page", () => {
    const { type } = on("m.S...");
    const top = type("?");
    expect(type(WHEEL_DOWN)).not.toBe(top);
    expect(type("k", "k", "k")).toBe(top);
  });
});
