import { describe, expect, it } from "vitest";
import { adventureText } from "../adventure/support";
import { recorded } from "../support/recorded";
import { click, screenOf } from "../support/screen";

const WALL = "#".repeat(13);
const ROOM = [
  WALL,
  "#m.g.....S..#",
  "#.....=..K..#",
  "#....::.....#",
  "#....::..o..#",
  "#.......H...#",
  "#...F..T.u.d#",
  WALL,
].join(" ");

function on(options = {}, picture = ROOM) {
  const { game } = recorded({ syntax: "toml", text: adventureText(picture, { goal: "clear" }) });
  return { game, ...screenOf(game, { isAnimated: false, ...options }) };
}
const wallRows = (text, width) => text.match(new RegExp(`^#{${width}}(?!#)`, "gm")).length;

describe("a room of 13 by 8", () => {
  it.each([
    [64, 20, 26, 1],
    [80, 24, 52, 2],
    [100, 30, 52, 2],
    [120, 40, 78, 3],
  ])("at %ix%i is %i columns wide, with tiles of %i rows", (width, height, columns, rows) => {
    const text = on({ size: { width, height } }).text();
    expect(wallRows(text, columns)).toBe(2 * rows);
    expect(text).toMatch(/Hearts 3\/3[^]*Goal: [^]*You are Mario[^]*5.wait[^]*q quit/);
  });

  it("has tiles of 4 by 2 cells in emoji and in pictures too", () => {
    expect(wallRows(on({ tiles: "emoji" }).text(), 52)).toBe(4);
    const { screen, text } = on({ cell: { width: 10, height: 20 } });
    text();
    const tiles = screen.shown.grid.pictures.filter(({ width }) => width === 4);
    expect(tiles).toHaveLength(13 * 8);
    expect(tiles.at(-1)).toMatchObject({ x: 48, y: 14, height: 2 });
  });

  it("lists nine enemies of nine kinds beside it", () => {
    const rows = on().text().split("\n");
    expect(rows.filter((row) => /^.{53}[gSKoHFTud] [A-Z]/.test(row))).toHaveLength(9);
  });

  it("keeps the menu to its four rows however many stomps there are", () => {
    const rows = ["g.g.g", ".....", "g.m.g", ".....", "g...."].join(" ");
    const text = on({}, rows).text().split("\n");
    expect(text[19]).toMatch(/^7.*Space stomp 1 4 6 7 8 9$/);
  });

  it("takes a click anywhere on a large tile", () => {
    const { game, type, text } = on();
    text();
    type(click({ x: 15, y: 3 }));
    expect(game.lastAction).toBe("leap:e");
  });

  it("gives its bottom wall to a long text, and does not move", () => {
    const { screen, text } = on();
    const before = text().split("\n");
    screen.showNote("word ".repeat(60));
    const after = text().split("\n");
    const mapOf = (rows) => rows.slice(0, 14).map((row) => row.slice(0, 52));
    expect(mapOf(after)).toEqual(mapOf(before));
    expect(after.slice(14).join(" ").match(/word/g)).toHaveLength(60);
  });
});
