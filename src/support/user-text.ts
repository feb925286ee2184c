import { distance } from "fastest-levenshtein";
import { firstCharacters } from "./graphemes";

// Control codes, halves of surrogate pairs, and the marks that break a line or turn its direction.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;
const LONGEST_QUOTE = 40;

/** Text that a terminal will show and not obey. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
}

/** A name or a sentence from a file, as one printable line. */
export function oneLine(text: string): string {
  return printable(text.normalize("NFC").replace(/\s+/g, " ").trim());
}

export function splitLines(text: string, most?: number): string[] {
  return text.split(/\r\n?|\n/, most);
}

/** The user's own words, for a message. */
export function quote(text: string): string {
  const start = firstCharacters(text, LONGEST_QUOTE);
  return `"${printable(start)}${start === text ? "" : "..."}"`;
}

/** With its code, unless it is visible ASCII. */
export function quoteCharacter(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return /[!-~]/.test(character) ? quote(character) : `${quote(character)} (U+${code})`;
}

/** The letters in sorted order count too, so that swapping two is a small slip. */
function nearest(word: string, known: readonly string[]): string {
  const sorted = (text: string): string => text.split("").sort().join("");
  const gaps = known.map(
    (other) => 2 * distance(word, other) + distance(sorted(word), sorted(other)),
  );
  return known[gaps.indexOf(Math.min(...gaps))] ?? "";
}

/** `unknown kind "kopa"; did you mean "koopa"?` */
export function unknown(what: string, word: string, known: readonly string[]): string {
  const typed = word.slice(0, LONGEST_QUOTE).toLowerCase();
  const whole = known.find((name) => name.split(/[-.]/).includes(typed));
  const guess = whole ?? nearest(typed, known);
  const isFar = !whole && distance(typed, guess) > guess.length / 2;
  const help = isFar && known.length <= 8 ? `use ${known.join(", ")}` : `did you mean "${guess}"?`;
  return `unknown ${what} ${quote(word)}; ${help}`;
}

export function asText(lines: readonly string[]): string {
  return lines.length > 0 ? `${lines.join("\n")}\n` : "";
}
