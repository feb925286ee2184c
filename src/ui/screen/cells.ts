import { eastAsianWidth } from "get-east-asian-width";
import { printable } from "../../support/user-text";

export const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);

/**
 * Text as a terminal lays it out, one entry a column. A mark joins the cell before it, and an
 * empty cell follows each wide character.
 */
export function toCells(text: string): string[] {
  if (isAscii(text)) return text.split("");
  const cells: string[] = [];
  for (const character of printable(text)) {
    if (/\p{Cf}/u.test(character)) continue;
    if (/[\p{Mn}\p{Me}]/u.test(character)) {
      const base = cells.findLastIndex((cell) => cell !== "");
      if (base >= 0) cells[base] = `${cells[base] ?? ""}${character}`;
    } else if (eastAsianWidth(character.codePointAt(0) ?? 0) === 2) cells.push(character, "");
    else cells.push(character);
  }
  return cells;
}

export const widthOf = (text: string): number =>
  isAscii(text) ? text.length : toCells(text).length;

/** The end of the first so many columns, which never falls inside a wide character. */
const cutAt = (cells: readonly string[], width: number): number =>
  cells[width] === "" ? width - 1 : width;

export function shorten(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const cells = toCells(text);
  return `${cells.slice(0, cutAt(cells, Math.max(0, width - 2))).join("")}..`;
}

/** Breaks at spaces where it can. The width must be at least 2. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const lines: string[] = [];
  let rest = toCells(text);
  while (rest.length > width) {
    const space = rest.lastIndexOf(" ", width);
    const end = space > 0 ? space : cutAt(rest, width);
    lines.push(rest.slice(0, end).join(""));
    rest = rest.slice(space > 0 ? end + 1 : end);
  }
  return [...lines, rest.join("")];
}
