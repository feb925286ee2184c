import { describe, expect, it } from "vitest";
import { Keymap } from "../../src/ui/screen/keys/keymap";
import { readSettings } from "../../src/ui/settings/settings";
import { emulator, textOf } from "../support/emulator";
import { recordedOn } from "../support/recorded";
import { click, screenOf } from "../support/screen";

function withKeys(bindings) {
  const { game } = recordedOn("@..$", { legend: { "@": ["mario", "coin", "wrench"] } });
  const keymap = new Keymap(readSettings(`[keys]\n${bindings}`).keys);
  return { game, ...screenOf(game, { keymap }) };
}

describe("another keyboard layout", () => {
  it.each(["", "g", "x"])("is named when its letter is pressed after %j", (before) => {
    for (const letter of "пλשあั")
      expect(withKeys("").type(before, letter)).toContain("keyboard layout");
    for (const other of "é§,") expect(withKeys("").type(before, other)).not.toContain("layout");
  });

  it("gives an item's or a place's letter by the key that is bound beside it", () => {
    const { game, type, settle } = withKeys('pickup = ["g", "п"]\ntalk = ["c", "с"]\ntravel = "е"');
    type("пс");
    expect(game.view().coins).toBe(20);
    expect(type("пw")).toContain("picks up the Wrench");
    type("ес");
    settle();
    expect(game.view().mario.x).toBe(3);
  });

  it("has its own Caps Lock", () => {
    expect(withKeys('pickup = "п"').type("П")).toContain("Caps Lock");
  });
});

describe.each([
  ["п", "п", "п"],
  ["王", "王", "王"],
  ["𠮷", "𠮷", "𠮷"],
  ["e\u0301", "\u00e9", "\u00e9"],
  ["\u00e9", "e\u0301", "\u00e9"],
  ["\u0958", "\u0958", "\u0915\u093c"],
  ["\u0e31", "\u0e31", "\u25cc\u0e31"],
  [" ", " ", "Space"],
  ["[", "[", "["],
])("the binding %j", (bound, typed, face) => {
  it("shows on the menu and in the help", async () => {
    const { screen, type } = withKeys(`reset = "${bound}"`);
    const terminal = emulator(80, 24);
    await terminal.feed(screen.render());
    expect(textOf(terminal).toLowerCase()).toContain(`${face} reset`.toLowerCase());
    expect(type("?").replace(/ +/g, " ")).toContain(`${face} reset the world`);
  });

  it("works by key and by click", () => {
    const byKey = withKeys(`reset = "${bound}"`);
    expect(byKey.type(typed)).toContain(`${face} again`);
    expect(byKey.type(typed)).toContain("The world is reset.");
    const { screen, text, type } = withKeys(`pickup = "${bound}"`);
    text();
    const button = screen.shown.hotspots.find(({ presses }) => presses.join() === `${face},w`);
    expect(type(click(button))).toContain("picks up the Wrench");
  });
});
