import { readFileSync } from "node:fs";
import { DIRECTIONS } from "../../src/engine/geometry";
import { parse } from "smol-toml";
import { describe, expect, it } from "vitest";
import { EDITIONS } from "../../src/editions/editions";
import { Content } from "../../src/game/content/content";
import { parseSprite, SPRITE_LETTERS } from "../../src/game/sprite-text";
import { PLACES } from "../../src/ui/colour/places";
import { FAMILY_ART, MEDAL } from "../../src/ui/sprites/art/badges";
import { BOSSES } from "../../src/ui/sprites/art/bosses";
import { ENEMIES } from "../../src/ui/sprites/art/enemies";
import { GROUNDS } from "../../src/ui/sprites/art/grounds";
import { GEAR, HEROES } from "../../src/ui/sprites/art/heroes";
import { ITEMS } from "../../src/ui/sprites/art/items";
import { DEPTHS, FLECKS, WALLS } from "../../src/ui/sprites/art/scenery";
import { SIGNS } from "../../src/ui/sprites/art/signs";
import { TRAIT_GEAR } from "../../src/ui/sprites/art/traits";
import { hasSprite } from "../../src/ui/sprites/figures";
import { paintTile } from "../../src/ui/sprites/paint-tile";
import { brightnessOf, paletteOf } from "../../src/ui/sprites/palette";
import { resized } from "../../src/ui/sprites/pixels";
import { art } from "../../src/ui/sprites/sprite";
import { edgesOf, patternAt } from "../../src/ui/sprites/terrain";
import { keyOf, OVERLAYS } from "../../src/ui/sprites/tile";

const painted = (tile) => paintTile({ place: "meadow", ground: { kind: "dirt" }, ...tile });
const look = (tile) => Buffer.from(painted(tile).data).toString("hex");
const colours = (tile) => look(tile).match(/.{8}/g);
const greys = (tile) => colours(tile).map((rgba) => brightnessOf(parseInt(rgba.slice(0, 6), 16)));
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

/** The tiles that look just as an earlier one does. */
function repeats(tiles) {
  const looks = tiles.map(look);
  return tiles.filter((_, index) => looks.indexOf(looks[index]) < index);
}

const EMBLEMS = Object.assign({}, ...Object.values(FAMILY_ART).map(({ emblems }) => emblems));
const goomba = { kind: "goomba" };
const drawings = { ...HEROES, ...ENEMIES, ...BOSSES, ...ITEMS, ...GROUNDS };

describe.each(EDITIONS)("the sprites of $name", (edition) => {
  const content = new Content(edition);
  const kinds = content.kinds.map(({ id }) => id);
  const heroes = edition.heroes.map(({ name }) => name);

  it("has one for every kind and hero", () => {
    expect([...kinds, ...heroes].filter((kind) => !hasSprite(kind))).toEqual([]);
  });

  it("draws no two kinds alike", () => {
    const slotOf = (kind) =>
      content.actors.find(kind) ? "actor" : content.items.find(kind) ? "item" : "ground";
    expect(repeats(kinds.map((kind) => ({ [slotOf(kind)]: { kind } })))).toEqual([]);
  });

  it("shows each hero in each status", () => {
    const statuses = content.effects
      .filter(({ slot }) => slot !== "badge" && slot !== "talent" && slot !== "trait")
      .map(({ name }) => name);
    const tiles = heroes.flatMap((kind) =>
      [[], ...statuses.map((name) => [name])].map((states) => ({ actor: { kind, states } })),
    );
    expect(repeats(tiles)).toEqual([]);
  });
});

describe("places", () => {
  it("has one for every world of the run, and for Toad's house", () => {
    const run = parse(readFileSync("maps/runs/adventure.toml", "utf8"));
    expect(PLACES).toEqual(expect.arrayContaining([...run.world.map(({ id }) => id), "shop"]));
  });

  it("gives each its own floor and wall", () => {
    const tiles = PLACES.flatMap((place) => [{ place }, { place, ground: { kind: "wall" } }]);
    expect(repeats(tiles)).toEqual([]);
  });

  it.each(PLACES)("keeps the floor of %s quiet, and what bars the way darker", (place) => {
    const floor = [0, 1, 2, 3].flatMap((pattern) => greys({ place, pattern }));
    expect(Math.max(...floor) - Math.min(...floor)).toBeLessThan(0.2);
    for (const kind of ["wall", "pit", "lava"])
      expect(mean(floor) - mean(greys({ place, ground: { kind } })), kind).toBeGreaterThan(0.15);
  });

  it("chequers the floor", () => {
    expect([patternAt(4, 2), patternAt(5, 2), patternAt(5, 3)].map((it) => it % 2)).toEqual([
      0, 1, 0,
    ]);
  });

  it("finds where a stretch ends, which is not at a cloud or at the map's edge", () => {
    const map = [
      ["pit", "cloud", "dirt"],
      ["pit", "wall", "wall"],
    ];
    const edges = map.map((row, y) => row.map((_, x) => edgesOf(x, y, (i, j) => map[j]?.[i])));
    expect(edges).toEqual([
      ["", "es", ""],
      ["e", "nw", "n"],
    ]);
  });
});

describe("the art", () => {
  it("is 16 by 16 wherever it fills a tile", () => {
    for (const [name, text] of [drawings, GEAR, MEDAL, WALLS].flatMap(Object.entries))
      expect(() => parseSprite(text), name).not.toThrow();
  });

  it("is rectangular, in the palette and no larger than a tile elsewhere", () => {
    const letters = Object.keys(paletteOf("meadow")).join("");
    for (const [name, text] of [EMBLEMS, FLECKS, DEPTHS, TRAIT_GEAR, SIGNS].flatMap(
      Object.entries,
    )) {
      const rows = art(text);
      expect(Math.max(rows.length, rows[0].length), name).toBeLessThanOrEqual(16);
      for (const row of rows)
        expect(row, name).toMatch(new RegExp(`^[.${letters}]{${rows[0].length}}$`));
    }
  });

  it("shows each state that has a drawing", () => {
    const stated = Object.keys(drawings).filter((name) => name.includes(":"));
    for (const [kind, state] of stated.map((name) => name.split(":")))
      expect(repeats([{ item: { kind } }, { item: { kind, states: [state] } }])).toEqual([]);
    expect(stated).toContain("bob-omb:lit");
  });

  it("shows any enemy with each trait, with and without a shield", () => {
    const looks = [[], ["winged"], ["helmeted"], ["giant"]].flatMap((it) => [
      it,
      [...it, "shielded"],
    ]);
    for (const kind of Object.keys(ENEMIES).filter((name) => !name.includes(":")))
      expect(repeats(looks.map((states) => ({ actor: { kind, states } })))).toEqual([]);
  });

  it("shows any actor frozen, hiding or open, and passes over a state that it does not know", () => {
    const tiles = ["", "frozen", "hiding", "open", "smug"].map((state) => ({
      actor: { kind: "bowser", states: [state] },
    }));
    expect(repeats(tiles)).toEqual([tiles.at(-1)]);
  });

  it("turns a conveyor", () => {
    const tiles = [..."nesw"].map((facing) => ({ ground: { kind: "conveyor", facing } }));
    expect(repeats(tiles)).toEqual([]);
  });

  it("draws a question mark for a kind that it does not know", () => {
    expect(hasSprite("constructor")).toBe(false);
    expect(repeats([{}, { actor: { kind: "constructor" } }])).toEqual([]);
  });
});

describe("overlays", () => {
  const signs = [
    {},
    ...OVERLAYS.map((overlay) => ({ overlays: [overlay] })),
    { overlays: ["marked", "hurts"] },
    ...DIRECTIONS.map((heading) => ({ heading })),
    ...[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((timer) => ({ timer })),
  ];

  it.each([undefined, "mario", "bowser"])("differ without colour, over %s", (kind) => {
    const tiles = signs.map((sign) => greys({ ...sign, actor: kind && { kind } }));
    const alike = tiles.flatMap((one, first) =>
      tiles
        .slice(0, first)
        .flatMap((other, second) =>
          one.some((grey, at) => Math.abs(grey - other[at]) > 0.25)
            ? []
            : [[signs[first], signs[second]]],
        ),
    );
    expect(alike).toEqual([]);
  });

  it("leaves a tile with no ground clear around its figure, and no pixel half clear", () => {
    const alphas = colours({ ground: undefined, actor: { ...goomba, states: ["hiding"] } });
    expect(new Set(alphas.map((rgba) => rgba.slice(6)))).toEqual(new Set(["00", "ff"]));
  });
});

describe("a world file's own kind", () => {
  const own = (more) => ({ actor: { ...goomba, own: { glyph: "x", tone: "magic", ...more } } });

  it("is lettered with any printable ASCII", () => {
    const glyphs = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
    expect(repeats([...glyphs, "Ω"].map((glyph) => own({ glyph })))).toEqual([]);
  });

  it("loses an accent, and has one mark for all other glyphs", () => {
    expect(look(own({ glyph: "é" }))).toBe(look(own({ glyph: "e" })));
    expect(look(own({ glyph: "Ω" }))).toBe(look(own({ glyph: "♣" })));
  });

  it("is dyed, even if it names no colour", () => {
    const brow = (tile) => colours(tile)[4 * 16 + 8];
    const tiles = [{ actor: goomba }, own({ tone: "foliage" }), own({ tone: undefined })];
    expect(new Set(tiles.map(brow)).size).toBe(3);
  });

  it("keeps a sprite of its own as it is", () => {
    expect(look(own({ sprite: parseSprite(ENEMIES.spiny) }))).toBe(
      look({ actor: { kind: "spiny" } }),
    );
  });
});

describe("a tile's key", () => {
  it("changes with everything that can change the picture, and with nothing else", () => {
    const changes = [
      ...[{}, { place: "ice" }, { pattern: 1 }, { edges: "n" }, { timer: 1 }, { heading: "n" }],
      ...[{ ground: goomba }, { item: goomba }, { actor: goomba }, { overlays: ["hurts"] }],
      ...[
        { states: ["frozen"] },
        { facing: "w" },
        { own: { glyph: "a" } },
        { own: { glyph: "b" } },
        { own: { glyph: "b", tone: "heat" } },
        { own: { glyph: "b", sprite: art(ENEMIES.boo) } },
      ].map((more) => ({ actor: { ...goomba, ...more } })),
    ];
    const key = (change) => keyOf({ place: "meadow", ...change });
    expect(new Set(changes.map(key)).size).toBe(changes.length);
    expect(key({ overlays: [], timer: 0, pattern: 0 })).toBe(key({}));
  });
});

describe("scaling", () => {
  const pixels = { width: 2, height: 1, data: Uint8ClampedArray.of(1, 2, 3, 4, 5, 6, 7, 8) };

  it("makes a square of each pixel", () => {
    const row = [1, 2, 3, 4, 1, 2, 3, 4, 5, 6, 7, 8, 5, 6, 7, 8];
    expect(resized(pixels, 4, 2)).toEqual({
      width: 4,
      height: 2,
      data: Uint8ClampedArray.of(...row, ...row),
    });
  });

  it("repeats a pixel, and blends none, where the factor is not whole", () => {
    expect([...resized(pixels, 3, 1).data]).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 5, 6, 7, 8]);
  });
});

describe("sprite text", () => {
  const rows = Array(16).fill("..kkrrrrrrrrkk..");
  const withRow = (row) => rows.with(2, row).join("\n");

  it("takes the palette's letters, and no others", () => {
    expect(SPRITE_LETTERS).toBe(Object.keys(paletteOf("meadow")).sort().join(""));
  });

  it("is the same with a byte order mark, indents, blank lines and Windows line ends", () => {
    expect(
      parseSprite(`\uFEFF\r\n${rows.map((row) => `\t ${row} `).join("\r\n")}\r\n\r\n`),
    ).toEqual(rows);
  });

  it.each([
    [withRow("  ..kk?rrrrrrrkk.."), '3:7: "?" is no colour; use "." for none, or one of 123'],
    [withRow("..kk\x1brrrrrrrkk.."), "(U+001B) is no colour"],
    [withRow("..kk"), "3: a sprite's row has 16 letters, and this has 4"],
    [withRow(""), "a sprite has 16 rows, and this has 15"],
    [[...rows, rows[0]].join("\n"), "17: a sprite has 16 rows, and this is one too many"],
    ["................\n".repeat(16), "this sprite has no colour in it"],
  ])("is refused with its fault's place (%#)", (text, message) => {
    expect(() => parseSprite(text)).toThrow(message);
  });
});
