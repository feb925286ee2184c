import { CLEAR, TILE } from "../../game/sprite-text";

/** Rows of palette letters, all of one length. */
export type Sprite = readonly string[];

/** Reads built-in art, of any size, when it is drawn. The tests check it, so the game need not. */
export const art = (text: string): Sprite => text.trim().split(/\s+/);

export const widthOf = (sprite: Sprite): number => sprite[0]?.length ?? 0;

export const letterAt = (sprite: Sprite, x: number, y: number): string => sprite[y]?.[x] ?? CLEAR;

export function spriteFrom(
  width: number,
  height: number,
  letter: (x: number, y: number) => string,
): Sprite {
  const rows: string[] = [];
  for (let y = 0; y < height; y++) {
    let row = "";
    for (let x = 0; x < width; x++) row += letter(x, y);
    rows.push(row);
  }
  return rows;
}

export const BLANK: Sprite = Array<string>(TILE).fill(CLEAR.repeat(TILE));

export const filled = (letter: string, fromRow = 0): Sprite =>
  BLANK.map((row, y) => (y < fromRow ? row : letter.repeat(TILE)));

const redrawn = (sprite: Sprite, letter: (x: number, y: number) => string): Sprite =>
  spriteFrom(widthOf(sprite), sprite.length, letter);

/** Lays one sprite over another, whose size the result keeps. */
export const stacked = (under: Sprite, over: Sprite, left = 0, top = 0): Sprite =>
  redrawn(under, (x, y) => {
    const letter = letterAt(over, x - left, y - top);
    return letter === CLEAR ? letterAt(under, x, y) : letter;
  });

export const swapped = (sprite: Sprite, swaps: Readonly<Record<string, string>>): Sprite =>
  sprite.map((row) => row.replace(/./g, (letter) => swaps[letter] ?? letter));

export const mirrored = (sprite: Sprite): Sprite =>
  redrawn(sprite, (x, y) => letterAt(sprite, widthOf(sprite) - 1 - x, y));

/** Turns it clockwise by some right angles. */
export function turned(sprite: Sprite, quarters: number): Sprite {
  if (quarters === 0) return sprite;
  const height = sprite.length;
  const once = spriteFrom(height, widthOf(sprite), (x, y) => letterAt(sprite, y, height - 1 - x));
  return turned(once, quarters - 1);
}

/** Draws a line of one letter all around it, as far as there is room. */
export const ringed = (sprite: Sprite, ring: string): Sprite =>
  redrawn(sprite, (x, y) => {
    const own = letterAt(sprite, x, y);
    const touches = [-1, 0, 1].some((dy) =>
      [-1, 0, 1].some((dx) => letterAt(sprite, x + dx, y + dy) !== CLEAR),
    );
    return own === CLEAR && touches ? ring : own;
  });

/** An eye's lowest pixels become its lashes, and the rest its lid. */
export function withEyesShut(sprite: Sprite): Sprite {
  const isEye = (x: number, y: number): boolean => "ei".includes(letterAt(sprite, x, y));
  return redrawn(sprite, (x, y) => {
    if (!isEye(x, y)) return letterAt(sprite, x, y);
    let below = y + 1;
    while (isEye(x, below)) below++;
    const cheek = letterAt(sprite, x, below);
    const isDark = "kDB".includes(cheek);
    if (below === y + 1) return isDark ? "W" : "k";
    return cheek === "k" ? "s" : cheek;
  });
}
