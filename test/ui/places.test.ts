import { eastAsianWidth } from "get-east-asian-width";
import { describe, expect, it } from "vitest";
import { Status } from "../../src/game/status";
import { DARK_MAP, PLACES } from "../../src/ui/colour/places";
import { HERO_FACES, EMOJI } from "../../src/ui/screen/art/emoji";
import { PORTRAITS } from "../../src/ui/screen/art/portraits";
import { WALLS } from "../../src/ui/screen/art/textures";
import { Painter } from "../../src/ui/screen/paint/painter";
import { SHORT_RUN } from "../adventure/run-support";
import { adventureText } from "../adventure/support";
import { contrast } from "../support/contrast";
import { emulator, pictureOf, strangeCodes, textOf } from "../support/emulator";
import { recorded, recordedOn } from "../support/recorded";
import { click, filmOf, placeOf, rowsOf, screenOf, styleOf } from "../support/screen";
import { keysToExit, recordedRun, TINY_RUN } from "../support/tiny-run";

function on(picture, level = {}, options = {}) {
  const { game } = recorded({ syntax: "toml", text: adventureText(picture, level) });
  return { game, ...screenOf(game, options) };
}
function inRun(text, options) {
  const game = recordedRun(text);
  return { game, ...screenOf(game, options) };
}
/** The emulator's own table of widths is older than emoji. */
function withEmoji(width, height) {
  const terminal = emulator(width, height);
  const charProperties = (code) => eastAsianWidth(code) << 1;
  terminal.unicode.register({ version: "9", wcwidth: eastAsianWidth, charProperties });
  terminal.unicode.activeVersion = "9";
  return terminal;
}
const coloursOf = (style) => /38;5;(\d+);48;5;(\d+)/.exec(style).slice(1).map(Number);
const styleAt = ({ screen, text }, words, right = 0) => {
  const { x, y } = placeOf(words, text());
  return screen.shown.grid.styles[y * screen.shown.grid.width + x + right];
};

describe.each([
  ["default", 3, 4.5],
  ["light", 3, 4.5],
  ["colorblind", 3, 4.5],
  ["high-contrast", 7, 7],
])("in the %s theme", (theme, forGround, forThings) => {
  const sceneries = PLACES.map((place) => styleOf({ theme }).palette.mapStylesFor(place));
  const surfaces = Object.keys(DARK_MAP.surfaces);
  const fainterThan = (least, styles) =>
    [...new Set(styles)].filter((style) => contrast(...coloursOf(style)) < least);

  it(`ground has a contrast of ${forGround} and things one of ${forThings}, in every place`, () => {
    const everywhere = (stylesOn) =>
      sceneries.flatMap((mapStyles) => surfaces.flatMap((surface) => stylesOn(mapStyles, surface)));
    const grounds = everywhere((mapStyles, surface) =>
      [false, true].map((isFlecked) => mapStyles.ground(surface, "text", isFlecked)),
    );
    const things = everywhere((mapStyles, surface) =>
      Object.keys(DARK_MAP.foregrounds).map((role) => mapStyles.prominent(role, surface)),
    );
    expect([...fainterThan(forGround, grounds), ...fainterThan(forThings, things)]).toEqual([]);
  });

  it("no two places have the same floor and walls, and a mark is like no other ground", () => {
    const looks = sceneries.map((one) => one.ground("floor") + one.ground("wall"));
    expect(new Set(looks).size).toBe(PLACES.length);
    for (const mapStyles of sceneries) {
      const paperOf = (surface) => coloursOf(mapStyles.ground(surface))[1];
      expect(["floor", "boards", "wall", "pit", "brick"].map(paperOf)).not.toContain(
        paperOf("mark"),
      );
    }
  });
});

it.each(["default", "light", "colorblind", "high-contrast", "mono"])(
  "tells a coin on a tree from one on dirt in the %s theme, and by more than its ink",
  (theme) => {
    const { game } = recordedOn("m$1", { legend: { 1: ["sapling", "coin"] } });
    const shown = screenOf(game, { theme });
    const [bare, perched] = [1, 2].map((right) =>
      styleAt(shown, "m$$", right).replace(/38;5;\d+/, ""),
    );
    expect(perched).not.toBe(bare);
  },
);

describe("a map", () => {
  it("doubles only what comes by the stretch", () => {
    expect(on("mt0N#=:L").text()).toContain("m t 0 N ##==::LL");
  });

  it("shows ground that has changed, and again after an undo", () => {
    const { text, type } = on("mD.=. ....S");
    expect([text(), type("6"), type("z")].map((shown) => shown.includes("=="))).toEqual([
      true,
      false,
      true,
    ]);
  });

  it("has large tiles in a large window, where the mouse finds them", () => {
    const { game, text, type } = on("#m$.S", {}, { size: { width: 140, height: 44 } });
    expect(text()).toMatch(/####_m_ \.-\..*\n +####\/\^\\ \{\$\}/);
    const { x, y } = placeOf("_m_ .-.", text());
    type(click({ x: x + 6, y }));
    expect(game.view().coins).toBe(1);
  });

  it("takes the look of a run's world, and some look for a world of any other name", () => {
    const floorIn = (id) => styleAt(inRun(SHORT_RUN.replace('"field"', `"${id}"`)), "m .", 2);
    expect(floorIn("castle")).not.toBe(floorIn("meadow"));
    expect(floorIn("constructor")).toBe(floorIn("meadow"));
  });

  it("has walls of its own in each world, without colour too", () => {
    const walled = SHORT_RUN.replaceAll("?.....\n......", "?.....\n..#...");
    const mapOf = (id, options) =>
      inRun(walled.replace('"field"', `"${id}"`), { theme: "mono", ...options });
    const maps = ["meadow", "caves", "castle"].map((id) => mapOf(id).text());
    expect(maps[0]).toContain(". . ##. . ");
    expect(maps[1]).toContain(". . #%. . ");
    expect(maps[2]).toContain(". . #=. . ");
    expect(mapOf("castle", { size: { width: 140, height: 44 } }).text()).toContain(" #=#= ");
    expect(mapOf("castle").type("?", " ", " ")).toMatch(/^#= wall/m);
    expect(new Set(Object.values(WALLS)).size).toBe(PLACES.length);
  });

  it.each([
    ["classic", () => screenOf(recordedOn("......... ..m...... .........").game)],
    ["a run", () => inRun(SHORT_RUN)],
  ])("of %s takes under 75 bytes for a step where nothing else moves", (_name, make) => {
    const { screen, type, timed } = make();
    type("6", "6");
    const sizes = Array.from("6644", (key) => {
      timed(key, 500);
      return screen.render().length;
    });
    expect(Math.max(...sizes)).toBeLessThan(75);
  });
});

it("leaves no empty row for a turn of which nothing is told", () => {
  expect(on("m$..$.>", { goal: "flag" }).type("6", "L", "6")).toMatch(/\$1\.\nMario picks up/);
});

describe("the side panel", () => {
  it("counts down timed devices, those in step on one line", () => {
    const { text, type } = on("m.;;", { rules: { "spikes.turns": 2 } });
    expect(text()).toMatch(/; Spike trap x2 +strikes in 2/);
    expect(type("5")).toMatch(/; Spike trap x2 +strikes$/m);
  });

  it("tells the rule of a badge on sale, first when Mario is beside Toad, and until he has it", () => {
    const head = '[kinds.boots-badge]\nlike = "boots-badge"\nprice = 2';
    const legend = { 1: ["domino-badge"] };
    const { text, type } = on("m.O1", { head, legend, rules: { "mario.coins": 2 } });
    expect(text()).toMatch(/Domino, 3 east: [^]*Boots, \$2: spiked/);
    expect(type("6")).toMatch(/Boots, \$2: [^]*Domino, 2 east/);
    expect(type("po")).not.toContain("Boots, $2");
  });
});

describe("a boss", () => {
  it("has a bar of its hits over the map, or in the panel if no row is free", () => {
    const hp = { rules: { "boom-boom.hp": 3 } };
    expect(on("m....M", hp).text()).toMatch(/^ +Boom Boom \[(#+)\|\1\|\1\] 3\/3/);
    const tall = ["m....M", ...Array(20).fill("......")].join(" ");
    expect(on(tall, hp).text()).toMatch(/^.{49}Boom Boom \[(#+)\|\1\|\1\] 3\/3/m);
  });

  it("has one in classic too, which empties", () => {
    const { game } = recordedOn("mB", { rules: { "mario.hp": 9000, "bowser.hp": 20 } });
    const { type } = screenOf(game);
    let text = "";
    while (game.view().enemies[0].hp === 20) text = type("6");
    expect(text).toMatch(/Bowser \[#+-+\] 15\/20/);
  });

  it("has a portrait, whichever it is", () => {
    const { kinds } = on("m.").game.content;
    const bosses = kinds.filter(({ prototype }) => prototype.hasCapability(Status.Boss));
    expect([...PORTRAITS.keys()].sort()).toEqual(bosses.map(({ id }) => id).sort());
  });
});

describe("the map of a run", () => {
  const walk = keysToExit(recordedRun(TINY_RUN));

  it("shows between levels, and the key that takes it down is not played", () => {
    const { game, type } = inRun(TINY_RUN);
    const text = type(...walk);
    expect(text).toMatch(/-\*-+m-[^]*Field[^]*Any key goes on/);
    expect(text).toMatch(/Ice[^]*Sky/);
    const turns = game.stepsPlayed;
    expect([type("6").includes("Hearts 3/3 <3"), game.stepsPlayed]).toEqual([true, turns]);
  });

  it("leaves the last level's messages behind", () => {
    const { game, type } = inRun(TINY_RUN);
    game.log.note(0, [{ type: "hurry", turns: 3 }]);
    expect(type(...walk.slice(0, -1))).toContain("Hurry!");
    expect(type(walk.at(-1), "\r")).not.toContain("Hurry!");
  });

  it("outlasts a key that is still held", () => {
    const { type, timed, text } = inRun(TINY_RUN);
    type(...walk.slice(0, -1));
    timed(walk.at(-1), 400, ...Array(9).fill(["6", 30]).flat(), 2000);
    expect(text()).toContain("Any key goes on");
  });

  it("lets the player quit", () => {
    const { screen, type } = inRun(TINY_RUN);
    type(...walk, "q");
    expect(screen.hasQuit).toBe(true);
  });

  it("announces a boss, who then drops in as its bar fills", () => {
    const shown = inRun(TINY_RUN);
    expect(shown.type(...walk)).toContain(PORTRAITS.get("boom-boom")[2].trim());
    const { frames, ms } = filmOf(shown, "\r");
    const filled = frames.map((frame) => /\[.*\]/.exec(frame)[0].split("#").length - 1);
    expect([filled[0], new Set(filled).size, ms]).toEqual([0, 7, 240]);
  });

  it("keeps a run of many long worlds within the smallest window", () => {
    const levels = Array(8).fill('{ goals = ["flag"], clock = 60 }').join(", ");
    const worlds = Array.from(
      "abcdefg",
      (id) => `[[world]]\nid = "${id}"\nname = "王国 of a very long name"\nlevels = [${levels}]\n`,
    );
    const text = TINY_RUN.replace('[[world]]\nid = "ice"', `${worlds.join("")}$&`);
    const shown = inRun(text, { size: { width: 64, height: 20 } }).type(
      ...keysToExit(recordedRun(text)),
    );
    expect(shown).toMatch(/-\*-+m-[^]*Field[^]*王国 of\.\.[^]*Boom Boom \[[^]*Any key goes on/);
  });
});

describe("a win", () => {
  const freed = (options) => {
    const { game } = recordedOn("@P", { legend: { "@": ["mario", "key"] } });
    const shown = screenOf(game, options);
    shown.type("gk");
    return shown.type(game.menu().find(({ id }) => id === "rescue").key);
  };

  it.each([
    [80, 24],
    [64, 20],
    [200, 60],
  ])("that frees Peach ends with a picture at %ix%i", (width, height) => {
    expect(freed({ size: { width, height } })).toMatch(/Thank you, Mario![^]*<3[^]*Victory!/);
  });

  it("of a puzzle keeps its map", () => {
    expect(on("m>.", { head: "par = 1", goal: "flag" }).type("6")).toMatch(/\. m>\.[^]*Victory!/);
  });
});

describe("emoji tiles", () => {
  const emoji = { tiles: "emoji" };
  const pictures = [...EMOJI.values(), ...Object.values(HERO_FACES)];

  it("are each one wide code point that is a picture by default, and no two are alike", () => {
    const odd = pictures.filter(
      (one) => !/^\p{Emoji_Presentation}$/u.test(one) || eastAsianWidth(one.codePointAt(0)) !== 2,
    );
    expect([odd, new Set(pictures).size]).toEqual([[], pictures.length]);
  });

  it("show every actor and item of the adventure, and name no other kind", () => {
    const { kinds } = on("m.").game.content;
    const unshown = kinds
      .filter(({ prototype }) => !("canActorEnter" in prototype))
      .filter(
        ({ id: name, prototype }) => !EMOJI.has(name) && !prototype.hasCapability(Status.Badge),
      );
    const unknown = [...EMOJI.keys()].filter((name) => !kinds.some((kind) => kind.id === name));
    expect([unshown.map(({ id }) => id), unknown]).toEqual([[], ["badge"]]);
  });

  it("are named by the panel and the goal, and give way to warnings and keys", () => {
    const { text, type } = on("m$g.>", { goal: "flag" }, emoji);
    expect(text()).toContain("👨$!🌰. 🏁");
    expect(text()).toMatch(/\(🏁\)[^]*🌰 Goomba/);
    expect(type("a")).toContain("👨💰g6. 🏁");
  });

  it("are what the help lists", () => {
    const { type } = on("m$g.>", { goal: "flag" }, emoji);
    const pages = [type("?"), type(" "), type(" ")].join("\n");
    expect(pages).toMatch(/😱 means that waiting does[^]*^👨 Mario +you\n🌰 Goomba/m);
  });

  it("are explained by the hero's own name", () => {
    const { type } = on("m.", { head: 'hero = "luigi"' }, emoji);
    expect(type("?", " ", " ")).toContain("Luigi's own tile is marked");
  });

  it("leave classic as it is", () => {
    expect(screenOf(recordedOn("m$g").game, emoji).text()).toContain("m$g");
  });

  it.each([
    [80, 24],
    [140, 44],
  ])("are patched as they are repainted at %ix%i, in every frame", async (width, height) => {
    const picture = "g$g$g$g$t m.K.g.o.= $$$.$$$$S";
    const { screen, timed } = on(picture, {}, { ...emoji, size: { width, height } });
    const patched = withEmoji(width, height);
    for (const key of ["", "L", "6", "U", "\r", "J", "\r", "5", "x", "6"]) {
      timed(2000, key);
      do {
        const bytes = screen.render();
        await patched.feed(bytes);
        expect(strangeCodes(bytes)).toEqual([]);
        expect(textOf(patched).split("\n")).toEqual(rowsOf(screen.shown.grid));
      } while (screen.delay !== undefined && !screen.tick());
    }
    const repainted = withEmoji(width, height);
    await repainted.feed(new Painter().paint(screen.shown.grid));
    expect(pictureOf(patched)).toEqual(pictureOf(repainted));
  });
});
