import { describe, expect, it } from "vitest";
import { ENEMY_FAMILIES } from "../../src/game/appearance";
import { Status } from "../../src/game/status";
import { Palette } from "../../src/ui/colour/palette";
import { DARK_MAP, PLACES } from "../../src/ui/colour/places";
import { THEMES } from "../../src/ui/colour/themes";
import { WALLS } from "../../src/ui/screen/art/textures";
import { Keymap } from "../../src/ui/screen/keys/keymap";
import { HEADINGS, OPENINGS, SIGNS } from "../../src/ui/screen/layout/map/signs";
import { badgeRules } from "../../src/ui/screen/layout/panel/badge-lines";
import { foldRepeats } from "../../src/ui/wording/events/folding";
import { narrate } from "../../src/ui/wording/events/messages";
import { plural } from "../../src/ui/wording/names";
import { SHORT_RUN } from "../adventure/run-support";
import { adventureText } from "../adventure/support";
import { contrast } from "../support/contrast";
import { recorded, recordedOn } from "../support/recorded";
import { placeOf, screenOf } from "../support/screen";
import { keysToExit, recordedRun } from "../support/tiny-run";

function on(picture, level = {}, options = {}) {
  const { game } = recorded({ syntax: "toml", text: adventureText(picture, level) });
  return { game, ...screenOf(game, options) };
}
const styleAt = ({ screen, text }, words) => {
  const { x, y } = placeOf(words, text());
  return screen.shown.grid.styles[y * screen.shown.grid.width + x];
};
const { content } = on("m.").game;

describe.each([
  ["default", 4.5],
  ["light", 4.5],
  ["colorblind", 4.5],
  ["high-contrast", 7],
])("in the %s theme", (theme, least) => {
  const platesOf = (styles, isIdle) => [
    ...ENEMY_FAMILIES.map((family) => styles.enemyPlate(family, isIdle)),
    styles.plate("hero"),
    styles.plate("warning"),
  ];

  it.each([1, 2])("no two families look alike, nor like Mario, at colour level %i", (level) => {
    const palette = new Palette(THEMES[theme], level);
    for (const place of PLACES) {
      for (const isIdle of [false, true]) {
        const plates = platesOf(palette.mapStylesFor(place), isIdle);
        expect(new Set(plates).size).toBe(plates.length);
      }
    }
    const inPanel = ENEMY_FAMILIES.map((role) => palette.code({ role }));
    expect(new Set(inPanel).size).toBe(ENEMY_FAMILIES.length);
  });

  it(`every plate has a contrast of ${least}, and no ground has the colour of a warning`, () => {
    const coloursOf = (style) => /38;5;(\d+);48;5;(\d+)/.exec(style).slice(1).map(Number);
    for (const place of PLACES) {
      const styles = new Palette(THEMES[theme], 2).mapStylesFor(place);
      const plates = [...platesOf(styles, false), ...platesOf(styles, true)];
      expect(plates.filter((style) => contrast(...coloursOf(style)) < least)).toEqual([]);
      const grounds = Object.keys(DARK_MAP.surfaces)
        .filter((surface) => !["sky", "land", "soil"].includes(surface))
        .map((surface) => coloursOf(styles.ground(surface))[1]);
      expect(grounds).not.toContain(coloursOf(styles.plate("warning"))[1]);
    }
  });
});

describe("an enemy's colour", () => {
  it("is its family's, which every enemy has", () => {
    const shown = on("m.......gpK");
    expect(styleAt(shown, "g'")).toBe(styleAt(shown, "p'"));
    expect(styleAt(shown, "g'")).not.toBe(styleAt(shown, "K'"));
    const enemies = content.kinds.filter(({ prototype }) => prototype.appearance.tone === "enemy");
    expect(enemies.filter(({ prototype }) => !prototype.appearance.family)).toEqual([]);
  });

  it.each(["red", "blue"])("gives way to a world file's %s", (colour) => {
    const kind = (name, glyph) => `[kinds.${name}]\nlike = "koopa"\nglyph = "${glyph}"\n`;
    const head = `${kind("plain", "a")}${kind("dyed", "h")}colour = "${colour}"`;
    const shown = on("m.......Kah", { head });
    expect(styleAt(shown, "a'")).toBe(styleAt(shown, "K'"));
    expect(styleAt(shown, "h'")).not.toBe(styleAt(shown, "K'"));
  });
});

describe("a sign", () => {
  it("is no kind's glyph, no part of a wall, and no other sign", () => {
    const signs = [SIGNS, OPENINGS].flatMap(Object.values);
    const digits = [...Object.values(HEADINGS), ..."123456789"];
    const glyphs = content.kinds.flatMap(({ prototype }) => [
      prototype.appearance.glyph,
      ...Object.values(prototype.glyphs ?? {}),
    ]);
    expect(glyphs).toEqual(expect.arrayContaining(["z", "~", "x", "{"]));
    const taken = [...glyphs, ...Object.values(WALLS).join("")];
    expect([...signs, ...digits].filter((sign) => taken.includes(sign))).toEqual([]);
    expect(new Set(signs).size).toBe(signs.length);
  });

  it.each(PLACES)("has its column to itself on the floor of the %s", (place) => {
    const text = screenOf(recordedRun(SHORT_RUN.replace('"field"', `"${place}"`))).text();
    const row = text.split("\n").find((line) => line.includes("m . "));
    const column = row.indexOf("m . ");
    const { y } = placeOf("m . ", text);
    const floor = text
      .split("\n")
      .slice(y - 1, y + 2)
      .map((line) => line.slice(column, 48));
    expect(floor.join("\n")).not.toMatch(/\.[^ \n]/);
  });
});

it("fills a large tile with a figure that holds the glyph, beside its sign", () => {
  const text = on("m.......S0", {}, { size: { width: 140, height: 44 } }).text();
  expect(text).toMatch(/_m_ .*\^\^\^'000.*\n.*<S>'000/);
});

describe("the side panel", () => {
  const CROWD = "m.......gggKFSzpuoHTWd";

  it("groups like enemies, after those that are about to hit", () => {
    expect(on("T...m..K......ggg").text()).toMatch(
      /Thwomp +may take aim[^]*Koopa +chases[^]*Goomba x3 +asleep/,
    );
  });

  it("names a key for the rest, which lists them all and takes no turn", () => {
    const { game, text, type } = on(CROWD);
    const listed = [...text().matchAll(/(?: x(\d))? +(?:asleep|attacks|chases)$/gm)];
    const shown = listed.reduce((sum, [, count = 1]) => sum + Number(count), 0);
    const { length } = game.view().actors.filter((one) => one.hasCapability(Status.Hostile));
    expect(text()).toContain(`Press I for ${length - shown} more`);
    expect(type("I").match(/^. .*, \d+ (?:east|west): /gm)).toHaveLength(length);
    expect(game.stepsPlayed).toBe(0);
  });

  it("gives that key up to a binding, and has none in classic", () => {
    const keymap = new Keymap(new Map([["wait", ["I"]]]));
    const { game, text, type } = on(CROWD, {}, { keymap });
    expect(text()).toMatch(/Press ' for \d+ more/);
    expect(type("'")).toContain("Survey");
    type("\r", "I");
    expect(game.stepsPlayed).toBe(1);
    expect(screenOf(recordedOn("m.g").game).type("I")).toContain("does nothing here");
  });
});

it("shows every badge of a shop whole at 80x24", () => {
  const run = SHORT_RUN.replace('goals = ["key"]', 'goals = ["flag"]').replace(
    "badges = 1",
    "badges = 2",
  );
  const game = recordedRun(run);
  const text = screenOf(game).type(...keysToExit(game), "\r");
  const rules = badgeRules(game);
  expect(rules.length).toBeGreaterThanOrEqual(5);
  expect(text.split("\n")).toEqual(expect.arrayContaining(rules));
});

describe("the log", () => {
  const carried = (kind, id) => ({ type: "carried", actor: { kind, id }, cause: "ice" });
  const told = (events) => narrate(events, content, foldRepeats);

  it("folds events that differ only in their subject, and counts each actor once", () => {
    const spinies = [1, 2, 3, 4, 4].map((id) => carried("spiny", id));
    expect(told(spinies)).toEqual(["The ice carries 4 Spinies."]);
    expect(told([carried("mario", 0), spinies[0], carried("koopa", 9), spinies[1]])).toEqual([
      "The ice carries Mario.",
      "The ice carries 2 Spinies and the Koopa.",
    ]);
    expect(told(spinies.slice(3))).toEqual(["The ice carries the Spiny."]);
  });

  it("does so on the screen and on the page of messages", () => {
    const { type } = on("T..m..T .......");
    expect([type("5"), type("m")]).toEqual(
      Array(2).fill(expect.stringContaining("2 Thwomps take aim.")),
    );
  });

  it("knows the plurals of names", () => {
    const names = ["Bully", "Dry Bones", "pile of bones", "P switch", "Hammer Bro", "key"];
    expect(names.map(plural).join()).toBe(
      "Bullies,Dry Bones,piles of bones,P switches,Hammer Bros,keys",
    );
  });
});
