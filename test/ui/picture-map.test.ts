import { describe, expect, it } from "vitest";
import { KindTracker, pictureOf } from "../../src/ui/home/guide-entries";
import { Grid } from "../../src/ui/screen/paint/grid";
import { Painter } from "../../src/ui/screen/paint/painter";
import { SixelPainter } from "../../src/ui/screen/paint/sixel-painter";
import { ENEMIES } from "../../src/ui/sprites/art/enemies";
import { Board } from "../../src/ui/sprites/board";
import { art } from "../../src/ui/sprites/sprite";
import { iconOf } from "../../src/ui/sprites/tile";
import { adventure, adventureText } from "../adventure/support";
import { sandbox } from "../support/program";
import { recorded } from "../support/recorded";
import { screenOf } from "../support/screen";

const at = (game, x, y = 0) => new Board(game.view(), "meadow").pictureAt({ x, y });
const pictured = (picture, options) =>
  screenOf(recorded({ syntax: "toml", text: adventureText(picture, options) }).game, {
    cell: { width: 10, height: 20 },
  });
const picturesOn = ({ screen, text }) => (text(), screen.shown.grid.pictures);
const tilesOn = (host) => picturesOn(host).flatMap(({ tile, height }) => (height > 1 ? tile : []));

describe("a tile's picture", () => {
  it("shows a bomb that is lit, with its timer", () => {
    const game = adventure("m.o...");
    expect(at(game, 2).actor.states).toEqual([]);
    game.do("5 5");
    expect(at(game, 1)).toMatchObject({
      actor: { states: ["lit"] },
      overlays: ["marked"],
      timer: 2,
    });
  });

  it("shows a Boo hiding only while it does", () => {
    const game = adventure("m....q").do("6");
    expect(at(game, 5).actor.states).toEqual(["hiding"]);
    const [boo] = game.do("4").view().actors;
    expect(at(game, boo.x).actor.states).toEqual([]);
  });

  it("shows where a conveyor runs, and spikes that are about to strike", () => {
    const game = adventure("m}{AJ;");
    expect([1, 2, 3, 4].map((x) => at(game, x).ground.facing)).toEqual([..."ewns"]);
    expect([at(game, 5), at(game.do("5 5"), 5)].map(({ ground }) => ground.states)).toEqual([
      [],
      ["up"],
    ]);
  });

  it("shows an exit shut until the key is taken", () => {
    const legend = { E: ["exit", { text: "on" }] };
    const game = adventure("mk.E", { goal: "flag", legend });
    expect(at(game, 3).ground.states).toEqual(["shut"]);
    expect(at(game.do("6"), 3).ground.states).toEqual([]);
  });

  it("shows Peach in handcuffs unless she is escorted", () => {
    expect(at(adventure("mP.k"), 1).actor.states).toEqual(["captive"]);
    expect(at(adventure("mP.>", { goal: "escort" }), 1).actor.states).toEqual([]);
  });

  it("shows King Boo as it does his doubles, even while he hides", () => {
    const rows = Array(13).fill(".".repeat(13)).with(6, "......m....G.");
    const game = adventure(rows.join(" ")).do("5");
    const king = () => game.view().actors.find(({ boss }) => boss);
    const { x, y } = king();
    game.do(String(5 + Math.sign(x - 6) - 3 * Math.sign(y - 6)));
    expect(king().intent).toBe("hide");
    const looks = game.view().actors.map((one) => at(game, one.x, one.y).actor);
    expect(looks).toEqual(Array(3).fill({ kind: "king-boo", states: [] }));
  });
});

describe("the screen in pictures", () => {
  it("names things in the panel and the welcome by their sprites", () => {
    const icons = picturesOn(pictured("m..g.kP")).filter(({ height }) => height === 1);
    expect(icons.map(({ tile }) => tile.actor?.kind)).toEqual(
      expect.arrayContaining(["goomba", "mario"]),
    );
  });

  it("marks where a step hurts, and shows each leap's key", () => {
    const host = pictured("m.g....");
    expect(tilesOn(host)[1].overlays).toEqual(["hurts"]);
    host.type("a");
    expect(tilesOn(host)[2]).toMatchObject({ label: "6", actor: { kind: "goomba" } });
  });

  it("shows whom a key would shove", () => {
    const host = pictured("mg.....");
    const rows = host.text().split("\n");
    const y = rows.findIndex((row) => row.includes("shove"));
    expect(picturesOn(host).find((picture) => picture.y === y).tile.actor.kind).toBe("goomba");
  });

  it("draws a leap in flight, over two tiles where it is between them", () => {
    const host = pictured("m......");
    host.text();
    host.timed("L");
    const movers = tilesOn(host).flatMap(({ movers = [] }) => movers);
    expect(movers.map(({ figure, left }) => [figure.kind, left])).toEqual([
      ["mario", 8],
      ["mario", -8],
    ]);
    host.settle();
    expect(tilesOn(host)[2].actor.kind).toBe("mario");
  });

  it("writes nothing over a picture when its row is lit up", () => {
    const cell = { width: 10, height: 20 };
    const painter = new Painter(new SixelPainter(cell));
    const paint = (style) => {
      const grid = new Grid({ width: 2, height: 1 }, style);
      grid.place({ x: 0, y: 0, width: 2, height: 1, tile: iconOf({ place: "ice" }) });
      return painter.paint(grid);
    };
    expect(paint("")).toContain("\x1bP");
    expect(paint("7")).toBe("");
  });

  it("falls back to letters on a help page that outlasts the pictures", () => {
    const host = pictured("m..g.kP");
    host.type("?", " ");
    expect(picturesOn(host).length).toBeGreaterThan(0);
    host.screen.restyle({ ...host.screen.style, allowsPictures: false }, false);
    expect(picturesOn(host)).toEqual([]);
    expect(host.text()).toMatch(/^[ -~\n]*$/);
  });
});

describe("a world file's own kind", () => {
  const rows = art(ENEMIES.spiny);
  const kinds = (sprite) => `[kinds.imp]\nlike = "goomba"\nglyph = "1"\ncolour = "blue"\n${sprite}`;
  const withSprite = (lines) =>
    kinds(`sprite = """\n${lines.map((row) => `  ${row}`).join("\n")}\n"""`);

  it("borrows its model's sprite, on the map and in the guide", () => {
    const game = adventure("m..1", { head: kinds("") });
    const figure = { kind: "goomba", own: { glyph: "1", tone: "water" } };
    expect(at(game, 3).actor).toMatchObject(figure);
    const entry = new KindTracker(game).newEntries().find(({ kind }) => kind === "imp");
    expect(pictureOf(entry).actor).toEqual(figure);
  });

  it("brings its own, and hands it down", () => {
    const head = `${withSprite(rows)}\n[kinds.elder]\nlike = "imp"\nglyph = "2"`;
    const game = adventure("m..12", { head });
    expect([3, 4].map((x) => at(game, x).actor.own.sprite)).toEqual([rows, rows]);
    const entry = new KindTracker(game).newEntries().find(({ kind }) => kind === "imp");
    expect(pictureOf(entry).actor.own.sprite).toEqual(rows);
  });

  it.each([
    [rows.with(2, "....?..........."), 3, ':7: "?" is no colour'],
    [rows.with(4, "kk"), 5, ":1: a sprite's row has 16 letters, and this has 2"],
    [[...rows, rows[0]], 17, ":1: a sprite has 16 rows, and this is one too many"],
    [rows.slice(1), 0, ":1: a sprite has 16 rows, and this has 15"],
  ])("has a fault in its sprite told by line (%#)", (lines, row, message) => {
    const box = sandbox();
    const text = adventureText("m..1kP", { head: withSprite(lines) });
    box.write("imp.toml", text.replaceAll("\n", "\r\n"));
    const line = text.split("\n").indexOf('sprite = """') + 1 + row;
    const { stdout, stderr } = box.run("check imp.toml");
    expect(stdout + stderr).toMatch(new RegExp(`imp.toml:${line}${message.slice(0, 3)}`));
    expect(stdout + stderr).toContain(message.slice(4));
  });
});
