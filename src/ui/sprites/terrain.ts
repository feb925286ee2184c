import { CLEAR, TILE } from "../../game/sprite-text";
import { GROUNDS } from "./art/grounds";
import { DEPTHS, FLECKS } from "./art/scenery";
import { coloursOf, spriteOf } from "./figures";
import type { SpritePalette } from "./palette";
import { paintSprite, type Pixels } from "./pixels";
import { art, BLANK, filled, spriteFrom, stacked, type Sprite } from "./sprite";
import type { Figure, TilePicture } from "./tile";

const DARK_SQUARE = 1;
const FLECKED = 2;

/** The floor is a faint chessboard, which helps to count a leap, with a fleck here and there. */
export const patternAt = (x: number, y: number): number =>
  ((x + y) % 2 === 0 ? 0 : DARK_SQUARE) +
  ((Math.imul(x * 73 + y * 151 + x * y, 0x9e3779b1) >>> 13) % 4 === 0 ? FLECKED : 0);

/** The grounds that join their like into one stretch. Clouds hang in the pit around them. */
const STRETCHES = new Map([
  ["wall", "wall"],
  ["lava", "lava"],
  ["pit", "pit"],
  ["cloud", "pit"],
  ["cloud-gap", "pit"],
]);

/** Whether a ground is too dark for a dark outline to show on it. */
export const swallowsOutlines = ({ kind }: Figure): boolean =>
  ["pit", "cloud-gap", "wall"].includes(kind);

const SIDES = [
  ["n", 0, -1],
  ["e", 1, 0],
  ["s", 0, 1],
  ["w", -1, 0],
] as const;

/** The sides on which a tile's stretch ends, as "nw". Beyond the map, where there is no kind, it goes on. */
export function edgesOf(
  x: number,
  y: number,
  kindAt: (x: number, y: number) => string | undefined,
): string {
  const stretch = STRETCHES.get(kindAt(x, y) ?? "");
  if (!stretch) return "";
  const ends = SIDES.filter(([, dx, dy]) => {
    const beside = kindAt(x + dx, y + dy);
    return beside !== undefined && STRETCHES.get(beside) !== stretch;
  });
  return ends.map(([side]) => side).join("");
}

/** The letters along each side, from the outside in. A hole shows its far bank, which gives it depth. */
const RIMS: Readonly<Record<string, Readonly<Record<"n" | "e" | "s" | "w", string>>>> = {
  wall: { n: "k4", e: "k", s: "k", w: "k" },
  pit: { n: "k888k", e: "k", s: "k", w: "k" },
  lava: { n: "k88Ro", e: "kR", s: "kR", w: "kR" },
};

/** Where two sides meet, the nearer one shows. */
function rimOf(stretch: string, edges: string): Sprite {
  const sides = SIDES.map(([side]) => side).filter((side) => edges.includes(side));
  return spriteFrom(TILE, TILE, (x, y) => {
    const depths = { n: y, e: TILE - 1 - x, s: TILE - 1 - y, w: x };
    let letter = CLEAR;
    let nearest = TILE;
    for (const side of sides) {
      const own = RIMS[stretch]?.[side][depths[side]];
      if (own !== undefined && depths[side] < nearest) [letter, nearest] = [own, depths[side]];
    }
    return letter;
  });
}

export function paintGround(
  pixels: Pixels,
  ground: Figure,
  tile: TilePicture,
  palette: SpritePalette,
): void {
  const { place, pattern = 0, edges = "nesw" } = tile;
  const colours = coloursOf(ground, palette);
  // An own kind of dirt has nothing but the floor to dye.
  const floor = ground.kind === "dirt" ? colours : palette;
  paintSprite(pixels, filled("1"), floor);
  if (pattern & DARK_SQUARE) paintSprite(pixels, filled("2"), floor, 0.4);
  if (pattern & FLECKED) paintSprite(pixels, stacked(BLANK, art(FLECKS[place]), 2, 5), floor);

  const stretch = STRETCHES.get(ground.kind);
  const sprite = spriteOf(ground, place);
  if (stretch === "pit") {
    paintSprite(pixels, stacked(art(GROUNDS.pit), rimOf(stretch, edges)), palette);
    const depth = DEPTHS[place];
    if (depth && pattern & FLECKED)
      paintSprite(pixels, stacked(BLANK, art(depth), 3, 9), palette, 0.25);
    if (ground.kind === "pit" && !ground.own) return;
  }
  paintSprite(pixels, sprite, colours);
  // A wall's near side is in shadow, which gives it height.
  if (stretch === "wall" && edges.includes("s"))
    paintSprite(pixels, filled("k", 11), palette, 0.45);
  if (stretch === ground.kind) paintSprite(pixels, rimOf(stretch, edges), palette);
}
