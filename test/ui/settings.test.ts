import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { colourLevel } from "../../src/ui/colour/colour-level";
import { THEMES } from "../../src/ui/colour/themes";
import { DEFAULT_SETTINGS, readSettings } from "../../src/ui/settings/settings";

describe("settings", () => {
  it("of format 1 are read whole", () => {
    expect(readSettings(readFileSync("test/fixtures/format-1/settings.toml", "utf8"))).toEqual({
      // A setting that is newer than the file has its default.
      ...DEFAULT_SETTINGS,
      theme: "colorblind",
      tiles: "auto",
      preset: "usual",
      mode: "screen",
      mouse: false,
      animation: false,
      confirm: true,
      corners: true,
      keys: new Map([
        ["wait", ["."]],
        ["undo", ["U", "z"]],
      ]),
    });
  });

  it("may swap two keys", () => {
    expect(readSettings('[keys]\nundo = "x"\nlook = "z"').keys.size).toBe(2);
  });

  it.each([
    ['\ntheme = "ligth"', '2:1: unknown theme "ligth"; did you mean "light"?'],
    ['mouse = "no"', "1:1: mouse must be true or false"],
    ["mosue = true", 'did you mean "mouse"?'],
    ['[keys]\nundo = "r"', '2:1: the key "r" is bound twice: to reset and to undo'],
    ['[keys]\nundo = ","\nlook = ","', '3:1: the key "," is bound twice'],
    ...["5", "", "ab", "пр", "\\t", "\\u009b", "\\u200b", "\\u202e", "\\u00a0"].map((key) => [
      `[keys]\nundo = "${key}"`,
      "2:1: undo needs one printable character",
    ]),
    ['[keys]\nundo = "\u00e9"\nlook = "e\u0301"', '3:1: the key "\u00e9" is bound twice'],
    ['[keys]\nudno = "U"', 'did you mean "undo"?'],
  ])("with %j are refused", (text, message) => {
    expect(() => readSettings(text)).toThrow(message);
  });
});

describe("colour", () => {
  it.each([
    [{ TERM: "xterm-256color", CI: "true" }, 2],
    [{ TERM: "alacritty" }, 2],
    [{ TERM: "xterm" }, 1],
    [{ TERM: "dumb" }, 0],
    [{ TERM: "xterm", NO_COLOR: "1" }, 0],
    [{ TERM: "xterm", NO_COLOR: "" }, 1],
    [{ TERM: "xterm", FORCE_COLOR: "0" }, 0],
    [{ TERM: "xterm", NO_COLOR: "1", FORCE_COLOR: "3" }, 2],
  ])("on a terminal with %j is of level %d", (env, level) => {
    expect(colourLevel({ env, isTerminal: true, isAllowed: true })).toBe(level);
  });

  function luminance(code) {
    const cube = [36, 6, 1]
      .map((unit) => Math.floor((code - 16) / unit) % 6)
      .map((step) => step && 55 + 40 * step);
    const rgb = Array.isArray(code)
      ? code
      : code >= 232
        ? Array(3).fill(8 + 10 * (code - 232))
        : cube;
    const [r, g, b] = rgb.map((part) =>
      part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  }
  const contrast = (...pair) => Math.max(...pair.map(luminance)) / Math.min(...pair.map(luminance));
  const [BLACK, WHITE, SOLARIZED_DARK, SOLARIZED_LIGHT] = [16, 231, [0, 43, 54], [253, 246, 227]];

  it.each([
    ["default", 3, [BLACK, WHITE, SOLARIZED_DARK, SOLARIZED_LIGHT]],
    ["colorblind", 3, [BLACK, WHITE, SOLARIZED_DARK, SOLARIZED_LIGHT]],
    ["light", 3, [WHITE, SOLARIZED_LIGHT]],
    ["high-contrast", 7, [BLACK]],
  ])("in the %s theme has a WCAG contrast of %d", (name, least, papers) => {
    const { foreground, groundBackground, foregroundOnGround } = THEMES[name];
    const faint = (inks, backs, ratio) =>
      Object.entries(inks).filter(([, code]) => backs.some((back) => contrast(code, back) < ratio));
    expect([
      ...faint(foreground, papers, least),
      ...faint(foregroundOnGround, Object.values(groundBackground), 3),
    ]).toEqual([]);
  });
});
