import { describe, expect, it } from "vitest";
import { Recording } from "../../src/playthrough/game-file/recording";
import { Replay } from "../../src/playthrough/game-file/replay";
import { Keymap } from "../../src/ui/screen/keys/keymap";
import { ReplayMode } from "../../src/ui/screen/modes/replay-mode";
import { Screen } from "../../src/ui/screen/screen";
import { keyHelp } from "../../src/ui/wording/descriptions/help";
import { adventureText } from "../adventure/support";
import { recorded } from "../support/recorded";
import { rowsOf, screenOf, styleOf, USUAL } from "../support/screen";

function on(picture, level = {}, options = {}) {
  const { game, file } = recorded({ syntax: "toml", text: adventureText(picture, level) });
  return { game, file, ...screenOf(game, { isAnimated: false, ...options }) };
}

describe("the side panel", () => {
  it("puts a near Spiny above a fire bar whose flames are far off", () => {
    const legend = { 1: ["fire-bar"] };
    const text = on("m..S....... .......1... ...........", { legend }).type("5");
    expect(text).toMatch(/S Spiny +\w+\n[^]*[Ff]ire [Bb]ar/);
  });

  it("gives a long name a second row when pictures have left it narrow and tall", () => {
    const rows = ["m.F.F".padEnd(24, "."), ...Array(10).fill(".".repeat(24))];
    rows[3] = "..F..F".padEnd(24, ".");
    const size = { width: 120, height: 40 };
    const text = on(rows.join(" "), {}, { size, cell: { width: 10, height: 20 } }).text();
    expect(text).toContain("Flying Koopa x4");
  });
});

it.each([[["s"]], [["P", "s"]]])("answers %j in the screen's own words", (keys) => {
  const text = on("m..g").type(...keys);
  expect(text).toMatch(/"s" (does nothing here|is no choice)/);
  expect(text).not.toContain("prompt");
});

it("marks where a badge would block a blow, and tells of it on looking", () => {
  const legend = { 1: ["mario", "fire-flower", "guard-badge"] };
  const { game, type, text } = on("1.....S", { legend });
  for (const id of ["consume:fire-flower", "pickup:guard-badge"]) game.step(id);
  while (!game.menu().some(({ forecast }) => forecast.preview.isBlocked)) game.step("wait");
  expect(text()).toContain("(!");
  expect(text()).not.toContain("HURT");
  expect(type("x", "6", "6").replace(/\s+/g, " ")).toContain("a badge would block it");
});

describe("the survey", () => {
  it.each(["a", "P", "x", "0", "P6"])("opens after %j, and leads back there", (keys) => {
    const { type } = on("m..g...S");
    const before = type(...keys);
    expect(type("I")).toMatch(/^Survey[^]*Spiny/);
    expect(type("\r")).toBe(before);
  });

  it("opens in a replay", () => {
    const { game, file } = on("m..g...S");
    game.step("wait");
    const mode = new ReplayMode(new Replay(new Recording(file.text)));
    const screen = new Screen(mode, USUAL, styleOf(), false);
    screen.take([{ key: "I" }]);
    screen.render();
    expect(rowsOf(screen.shown.grid)[0]).toBe("Survey");
  });
});

it.each([
  ["the adventure", on("m.").game],
  ["classic", recorded().game],
])("lines up the keys in the help of %s", (_name, { content }) => {
  const lines = keyHelp(content, "screen", new Keymap().forEdition(content.edition).show).slice(2);
  const keys = lines.includes("") ? lines.slice(0, lines.indexOf("")) : lines;
  expect(keys.filter((line) => !/^.{8} \S/.test(line) || line.length > 80)).toEqual([]);
});
