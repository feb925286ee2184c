import { describe, expect, it } from "vitest";
import { Palette } from "../../src/ui/colour/palette";
import { THEMES } from "../../src/ui/colour/themes";
import { runCommand } from "../../src/ui/lines/commands";
import { PlainPresenter } from "../../src/ui/plain/plain-presenter";
import { ScreenReaderPresenter } from "../../src/ui/plain/screen-reader-presenter";
import { adventure, adventureText } from "../adventure/support";
import { recorded } from "../support/recorded";

const plain = (window) => new PlainPresenter(new Palette(THEMES.default, 0), () => window);
const ROOM = "..... ..... T.m.. ..... ....S";

function after(presenter, picture, lines, level) {
  const { game } = recorded({ syntax: "toml", text: adventureText(picture, level) });
  const frames = lines.split(" ").map((line) => presenter.frame(game, runCommand(line, game)));
  return { game, opening: presenter.opening(game), frame: frames.at(-1) };
}

describe("plain mode", () => {
  it("tells marks, intents and the wait for a leap under the map's own rows", () => {
    const { game, frame } = after(plain(), "T...m... ........", "a4");
    expect(frame).toContain(
      `\n${game.view().rows().join("\n")}\nT Thwomp, 2 west: strikes; marks from 1 west to 3 east\n`,
    );
    expect(frame).toContain("Leap in 2 turns");
    expect(frame).toContain("5: Wait - HURT: loses a heart on a tile that the Thwomp strikes\n");
    expect(frame).not.toContain("Seed");
  });

  it("on a terminal puts them beside the map, and keeps the menu short", () => {
    const { frame } = after(plain({ width: 80, height: 24 }), ROOM, "5");
    expect(frame).toMatch(/^\.{5} {3}S Spiny, 1 south-east: attacks\n\.{5} {3}T Thwomp/m);
    expect(frame).toMatch(/^Leap: a8 north, a9 north-east, /m);
    expect(frame.split("\n").filter((line) => line.length > 80)).toEqual([]);
  });
});

describe("the screen reader", () => {
  it("groups harmless leaps, and choices that hurt alike", () => {
    const { frame } = after(new ScreenReaderPresenter(), "....... ...m... ....... ...H...", "5");
    expect(frame).toContain("Hammer Bro, 2 south: strikes; marks a cross on Mario.\n");
    expect(frame).toContain("\nLeap: a6 east, a3 south-east, a1 south-west, a4 west.\n");
    expect(frame).toContain(
      "HURT, loses a heart on a tile that the Hammer Bro strikes: 8 north, 6 east, 2 south, 4 west, 5 wait.",
    );
  });

  it("tells of a threat from afar, and of the flag", () => {
    const { frame } = after(new ScreenReaderPresenter(), "m.........I >..........", "5", {
      rules: { "enemies.wake-range": 12 },
    });
    expect(frame).toMatch(/Flag, 1 south\.\nBullet Bill, 9 east: flies west; marks from 7 east/);
  });
});

it.each([plain(), new ScreenReaderPresenter()])("opens with the leap and the lesson", (mode) => {
  const { opening } = after(mode, "m..", "5", { head: 'description = "Mind the gap."' });
  expect(opening).toMatch(/as in a6\.\nMind the gap\.\n$/);
  expect(opening).not.toContain("seed");
});

it.each([
  ["mg.", "Mario shoves the Goomba, which loses its turn."],
  ["mg#", "Mario shoves the Goomba, which cannot give way but loses its turn."],
  ["mg:", "Mario shoves the Goomba."],
  ["mo...", "Mario shoves the Bob-omb."],
  ["mD.", "Mario shoves the shell."],
])("says whether the shove in %s costs a turn", (picture, message) => {
  expect(adventure(picture).do("6").messages[0]).toBe(message);
});

describe("help", () => {
  const helpIn = (picture, head) => {
    const { game } = recorded({ syntax: "toml", text: adventureText(picture, { head }) });
    return runCommand("help", game).messages;
  };

  it("sets the kinds of the zone apart from the many others", () => {
    const lines = helpIn("m.T:$");
    const first = lines.indexOf("Here:") + 1;
    const here = lines.slice(first, lines.indexOf("", first));
    expect(here.map((line) => line[0]).join("")).toBe("mT$.:");
    expect(lines.filter((line) => /^. {2}(Goomba|Thwomp) /.test(line))).toHaveLength(2);
  });

  it.each([
    ['like = "goomba"\nflies = true', "chases and bites; a stomp defeats it; flies"],
    ['like = "bob-omb"\nfuse = 5\ndrops = ["key"]', "on turn 5 of its fuse; drops key"],
    ['like = "flying-koopa"\nflies = false', "like flying-koopa; cannot fly"],
    ['like = "goomba"\nflies = true\nabout = "flaps"', " flaps"],
  ])("keeps as much of the model's rule as is true of %j", (fields, rule) => {
    const lines = helpIn("m.w", `[kinds.imp]\nglyph = "w"\n${fields}`);
    expect(lines.find((line) => line.startsWith("w  imp")).slice(-rule.length)).toBe(rule);
  });
});
