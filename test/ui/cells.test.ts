import { describe, expect, it } from "vitest";
import { readSeed } from "../../src/support/seed";
import { quote } from "../../src/support/user-text";
import { shorten, toCells, widthOf, wrap } from "../../src/support/cells";
import { Grid } from "../../src/ui/screen/paint/grid";
import { readWorld } from "../../src/worlds/world-file";
import { recorded, resumed } from "../support/recorded";

const FAMILY = "👨‍👩‍👧‍👦";
const world = (name, more = "") => ({
  syntax: "toml",
  text: `name = "${name}"\n${more}\n[[zone]]\nname = "${name}"\nmap = "m."`,
});

describe.each([
  ["q\u0323\u0307", 1],
  ["王", 2],
  ["🍄", 2],
  [FAMILY, 2],
  ["👩🏽‍❤️‍💋‍👨🏿", 2],
  ["👍🏽", 2],
  ["🇮🇹", 2],
  ["❤️", 2],
  ["1️⃣", 2],
  ["\u1112\u1161\u11ab", 2],
  ["कि", 2],
])("the character %s", (character, width) => {
  it(`takes ${width} columns, and is never cut`, () => {
    expect(toCells(`a${character}b`)).toEqual(["a", character, ...Array(width - 1).fill(""), "b"]);
    expect(shorten(character.repeat(9), 2 * width + 2)).toBe(`${character.repeat(2)}..`);
    expect(wrap(character.repeat(3), 3 * width - 1)).toEqual([character.repeat(2), character]);
    const grid = new Grid({ width: 2 * width - 1, height: 1 });
    grid.write(0, 0, character.repeat(2), "");
    expect(grid.texts.join("").trimEnd()).toBe(character);
    expect(quote(character.repeat(41))).toBe(`"${character.repeat(40)}..."`);
  });

  it("counts once toward a limit, in a save too", () => {
    const { game, file } = recorded(world(character.repeat(100)), readSeed(character.repeat(256)));
    for (let turn = 0; turn < 250; turn++) game.step("wait");
    expect(resumed(file.text).view().zone).toBe(character.repeat(100).normalize("NFC"));
    expect(() => readSeed(character.repeat(257))).toThrow("limit of 256 characters");
    expect(() => readWorld(world(character.repeat(101)))).toThrow("limit of 100 characters");
  });
});

describe("text", () => {
  it("has no columns for invisible marks", () => {
    expect(widthOf("\u0301a\u200b\u00adb\u200d")).toBe(2);
  });

  it("wraps even where one character is wider than the line", () => {
    expect(wrap("किािाa", 2).join("")).toBe("किािाa");
  });

  it("is bounded in size, however few characters it makes", () => {
    expect(() => readSeed(`q${"\u0301".repeat(5000)}`)).toThrow("limit of 256 characters");
  });

  it("is one code point as a legend key", () => {
    const legend = (key) => () => readWorld(world("a", `[legend]\n"${key}" = "coin"`));
    expect(legend("🍄")).not.toThrow();
    expect(legend(FAMILY)).toThrow("a legend key must be one");
  });
});
