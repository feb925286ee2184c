import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Palette } from "../../src/ui/colour/palette";
import { THEMES } from "../../src/ui/colour/themes";
import { runCommand } from "../../src/ui/lines/commands";
import { PlainPresenter } from "../../src/ui/plain/plain-presenter";
import { ScreenReaderPresenter } from "../../src/ui/plain/screen-reader-presenter";
import { Keymap } from "../../src/ui/screen/keys/keymap";
import { layOut } from "../../src/ui/screen/layout/lay-out";
import { readSettings } from "../../src/ui/settings/settings";
import { adventureText } from "../adventure/support";
import { recorded, recordedOn, resumed } from "../support/recorded";
import { click, hover, NARROW, placeOf, screenOf, styleOf } from "../support/screen";

const [ESC, ENTER] = ["\x1b\x1b", "\r"];
const ROOM = "m.g..S ...... ......";
/** After a wait, a leap east corners Mario. */
const LANE = "m.....I";

const gameOn = (picture, level) =>
  recorded({ syntax: "toml", text: adventureText(picture, level) }).game;

function on(picture, level = {}, options = {}) {
  const game = gameOn(picture, level);
  const screen = screenOf(game, { isAnimated: false, ...options });
  return { game, at: (words) => placeOf(words, screen.text()), ...screen };
}

/** The map's pane, without the panel beside it. */
const mapOf = (text) =>
  text
    .split("\n")
    .slice(0, 14)
    .map((row) => row.slice(0, 48).trimEnd());

describe("a preview by keys", () => {
  it("still asks before a reset", () => {
    const { game, type } = on(ROOM);
    expect(type("2", "P", "r", ENTER)).toContain("again to reset");
    expect(game.lastAction).toBe("move:s");
    type("r");
    expect(game.lastAction).toBe("reset");
  });

  it.each([
    ["2", "move:s"],
    ["j", "move:s"],
    ["5", "wait"],
    [" 2", "leap:s"],
    ["J", "leap:s"],
  ])("shows after %j the board that Enter then brings", (keys, id) => {
    const { game, type } = on("m...K ..... ..... .....", {}, { settings: { corners: false } });
    const sum = game.sum();
    const shown = type("P", ...keys);
    expect(shown).toMatch(/PREVIEW, not played[^]*PREVIEW .*Enter plays it/);
    expect(game.sum()).toBe(sum);
    const played = type(ENTER);
    expect([game.lastAction, played.includes("PREVIEW")]).toEqual([id, false]);
    expect(mapOf(shown)).toEqual(mapOf(played));
  });

  it("goes from choice to choice, and Esc leaves with nothing played", () => {
    const { game, type, text } = on(ROOM);
    const before = mapOf(text());
    expect(type("P", "2")).toContain("PREVIEW  Walk south");
    expect(type("5")).toContain("PREVIEW  Wait");
    expect(type("8")).toContain("PREVIEW which choice?");
    type(ENTER);
    expect(mapOf(type(ESC))).toEqual(before);
    expect(game.stepsPlayed).toBe(0);
  });

  it("marks what falls where it stands now", () => {
    const text = on("mg:.").type("P", "6");
    expect(text).toMatch(/m g\\::[^]*Falls: Goomba\./);
  });

  it("marks falls and corners in pictures too", () => {
    const window = { width: 120, height: 40, pictures: { cell: { width: 8, height: 16 } } };
    const marked = (game, keys, overlay) => {
      const { screen, type } = screenOf(game);
      type(...keys);
      const { pictures } = layOut(screen.mode.scene(), window, styleOf()).grid;
      return pictures.map(({ tile }) => tile).filter((tile) => tile.overlays?.includes(overlay));
    };
    expect(marked(gameOn("mg:."), "P6", "falls")).toMatchObject([{ actor: { kind: "goomba" } }]);
    expect(marked(gameOn(LANE), "5", "corners")).toHaveLength(1);
  });

  it("tells of harm, and Enter then asks no second time", () => {
    const { game, type } = on("m.g ...");
    expect(type("P", "6")).toMatch(/Hearts 2\/3[^]*would be beside the Goomba, and lose a heart/);
    type(ENTER);
    expect(game.view().mario.hp).toBe(2);
  });

  it("takes an item's keys, and a direction while aiming", () => {
    const { type } = on("@...", { legend: { "@": ["mario", "fire-flower"] } });
    expect(type("P", "e", "f")).toMatch(/Fiery[^]*PREVIEW {2}\w+ the Fire Flower/);
    expect(type(ESC, " ", "P", "6")).toContain("PREVIEW  Leap east");
  });

  it("gives its key to a player who has bound it, and is not in classic", () => {
    const keymap = new Keymap(readSettings('[keys]\nwait = "P"').keys);
    const { game, type } = on(ROOM, {}, { keymap });
    expect(type("P")).toContain("' preview");
    expect(game.lastAction).toBe("wait");
    expect(type("'", "P")).toContain("PREVIEW  Wait");
    expect(screenOf(recordedOn("m.g").game).type("P")).toContain("does nothing here");
  });
});

describe("a preview by pointing", () => {
  it("follows the pointer over the menu, and Enter plays it", () => {
    const { game, type, at } = on(ROOM);
    const [south, wait, away] = [at("2 south"), at("5"), at("Hearts")];
    expect(type(hover(south))).toContain("PREVIEW  Walk south");
    expect(type(hover(away))).not.toContain("PREVIEW");
    type(ENTER);
    expect(game.stepsPlayed).toBe(0);
    type(hover(wait), hover(south), ENTER);
    expect(game.actionsPlayed()).toEqual(["move:s"]);
  });

  it("shows what a click on a tile would play, and still tells what is there", () => {
    const { game, type, at } = on(ROOM, {}, { size: NARROW });
    const goomba = at("g . . S");
    expect(type(hover(goomba))).toMatch(/PREVIEW {2}Stomp the Goomba[^]*Goomba: /);
    type(click(goomba));
    expect(game.lastAction).toBe("leap:e");
  });

  it("works in the list of other actions", () => {
    const { game, type, at } = on(ROOM);
    type("0");
    expect(type(hover(at("Stomp the Goomba")))).toMatch(/PREVIEW, not played[^]*Stomp the Goomba/);
    type(ENTER);
    expect(game.lastAction).toBe("leap:e");
  });

  it("leaves the menu where it was in the smallest window", () => {
    const { type, at } = on(ROOM, {}, { size: { width: 64, height: 20 } });
    const button = at("2 south");
    expect(placeOf("2 south", type(hover(button)))).toEqual(button);
  });
});

describe("a preview shows nothing that is hidden", () => {
  it("of a block", () => {
    const shown = ["coin", "power-star"].map((holds) =>
      on("m@.", { legend: { "@": ["question-block", { holds }] } }).type("P", "6"),
    );
    expect(shown[0]).toContain("A coin stands for whatever the block holds.");
    expect(shown[1]).toBe(shown[0]);
  });

  it("of the zone beyond a pipe", () => {
    const { type, text } = on("@.. | >.g", {
      legend: { "@": ["warp-pipe", "mario"], ">": "warp-pipe" },
    });
    const before = mapOf(text());
    const shown = type("P", "w");
    expect(mapOf(shown)).toEqual(before);
    expect(shown).not.toContain("Goomba");
  });

  it("of the next level", () => {
    const file = "test/fixtures/format-1/5a39e5f/runs/mario-rank-3-short-pin19.jsonl";
    const game = resumed(readFileSync(file, "utf8").split("\n").slice(0, 60).join("\n") + "\n");
    const actions = game.actionsPlayed();
    game.goTo(0);
    const leaves = (id) => game.menu().find((entry) => entry.id === id).forecast.preview.leaves;
    while (!leaves(actions[game.stepsPlayed])) game.step(actions[game.stepsPlayed]);
    const { key } = game.menu().find(({ id }) => id === actions[game.stepsPlayed]);
    const shown = screenOf(game).type("P", ...key);
    const told = runCommand(`preview ${key}`, game).messages.join(" ");
    runCommand(key, game);
    for (const text of [shown, told]) {
      expect(text).toContain("the next is not shown");
      expect(text).not.toContain(game.plan.level.name);
      expect(text).not.toContain("you win");
    }
  });
});

describe("a preview in words", () => {
  it("tells what falls, where the others end and what they mark", () => {
    const game = gameOn("mg:. .... T... ..S.");
    const { type, messages } = runCommand("preview 6", game);
    expect([type, game.stepsPlayed]).toEqual(["told", 0]);
    expect(messages.join("\n")).toMatch(
      /Falls: Goomba, now 1 east\.\nMario stays here, on a marked tile\.[^]*Thwomp, 2 south: strikes; marks /,
    );
    expect(messages.join("\n")).toMatch(/Spiny, 2 south/);
  });

  it("needs a choice that is on the menu, and no dice", () => {
    expect(runCommand("preview", gameOn(ROOM)).messages[0]).toContain("Say which choice");
    expect(() => runCommand("preview 8", gameOn(ROOM))).toThrow();
    expect(runCommand("preview 6", recordedOn("m.g").game).messages[0]).toContain("dice");
  });
});

describe("a choice that corners Mario", () => {
  it("is marked on the map, under the pad, while aiming, on looking and in its preview", () => {
    const { type } = on(LANE, {}, { theme: "mono" });
    expect(type("5")).toMatch(/m \. \(\)[^]*\) CORNERED: leap 6 \(then every choice hurts\)/);
    expect(type(" ")).toMatch(/m \. 6\)[^]*6\)east: cornered/);
    expect(type("P", "6")).toContain("Mario would be cornered");
    expect(type(ESC, "x", "6", "6")).toContain("Here Mario would be cornered");
  });

  it("is not marked on the screen if the setting is off", () => {
    const { type } = on(LANE, {}, { settings: readSettings("corners = false") });
    expect(type("5") + type(" ") + type("P", "6")).not.toMatch(/[{}]|cornered/i);
  });

  it.each([
    ["plain mode", (warns) => new PlainPresenter(new Palette(THEMES.default, 0), () => {}, warns)],
    ["a screen reader", (warns) => new ScreenReaderPresenter(warns)],
  ])("is labelled for %s, unless the setting is off", (_mode, presenter) => {
    const game = gameOn(LANE);
    const reply = runCommand("5", game);
    const told = (warns) => [
      presenter(warns).frame(game, reply),
      ...["menu", "0", "preview a6"].map((line) => runCommand(line, game, warns).messages.join()),
    ];
    for (const text of told(true)) expect(text).toMatch(/cornered/i);
    for (const text of told(false)) expect(text).not.toMatch(/cornered/i);
  });
});
