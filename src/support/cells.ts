import { eastAsianWidth } from "get-east-asian-width";
import { graphemes } from "./graphemes";
import { printable } from "./user-text";

export const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);

/** Counts a code point's columns in a terminal. Accents, and Hangul vowels and finals, take none. */
function columnsOf(character: string): number {
  if (/[\p{Mn}\p{Me}\u1160-\u11ff\ud7b0-\ud7ff]/u.test(character)) return 0;
  return eastAsianWidth(character.codePointAt(0) ?? 0);
}

/**
 * Whether a grapheme is a flag, or an emoji with a joiner, a tag, a skin tone or a variation
 * selector.
 */
const isEmojiSequence = (grapheme: string): boolean =>
  /^(\p{RI}{2}|\p{Emoji}(\ufe0f|\p{Emoji_Modifier}|\u200d\p{Emoji}|[\u{e0020}-\u{e007f}]))/u.test(
    grapheme,
  );

/**
 * Splits text into one cell for each terminal column. A grapheme is whole in its first cell, and
 * an empty cell follows for each further column that it takes.
 */
export function toCells(text: string): string[] {
  if (isAscii(text)) return text.split("");
  const cells: string[] = [];
  for (const grapheme of graphemes(printable(text))) {
    if (isAscii(grapheme)) cells.push(grapheme);
    else if (isEmojiSequence(grapheme)) cells.push(grapheme, "");
    else addLetters(cells, grapheme.replace(/\p{Cf}/gu, ""));
  }
  return cells;
}

/** Adds the cells of one grapheme. If it is only accents, they join the cell before. */
function addLetters(cells: string[], letters: string): void {
  const width = Array.from(letters, columnsOf).reduce((sum, columns) => sum + columns, 0);
  for (let column = 0; column < width; column++) cells.push(column === 0 ? letters : "");
  const base = width === 0 ? cells.findLastIndex((cell) => cell !== "") : -1;
  if (base >= 0) cells[base] = `${cells[base] ?? ""}${letters}`;
}

export const widthOf = (text: string): number =>
  isAscii(text) ? text.length : toCells(text).length;

export const padded = (text: string, width: number): string =>
  text + " ".repeat(Math.max(0, width - widthOf(text)));

/** Finds where to cut cells to at most `width` columns without splitting a wide character. */
export function cutAt(cells: readonly string[], width: number): number {
  let end = width;
  while (cells[end] === "") end--;
  return end;
}

export function shorten(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const cells = toCells(text);
  return `${cells.slice(0, cutAt(cells, Math.max(0, width - 2))).join("")}..`;
}

/** Breaks text into lines, at spaces where it can. The width must be at least 2. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const lines: string[] = [];
  let rest = toCells(text);
  while (rest.length > width) {
    const space = rest.lastIndexOf(" ", width);
    const end = space > 0 ? space : cutAt(rest, width) || width;
    lines.push(rest.slice(0, end).join(""));
    rest = rest.slice(space > 0 ? end + 1 : end);
  }
  return [...lines, rest.join("")];
}
