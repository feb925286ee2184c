import { distance } from "fastest-levenshtein";
import { firstCharacters } from "./graphemes";

const LONGEST_QUOTE = 40;
const LONGEST_LIST = 12;

/** Text that a terminal will show and not obey. */
export function printable(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  // Control codes, halves of surrogate pairs, and the marks that break a line or turn its direction.
  return text.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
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

/** The name that a word is a small slip for, if there is one. Swapping two letters is one slip. */
function nearest(word: string, known: readonly string[]): string | undefined {
  const sorted = (text: string): string => text.split("").sort().join("");
  const slips = known.map((name) => distance(word, name) - Number(sorted(word) === sorted(name)));
  const fewest = slips.reduce((least, some) => Math.min(least, some), Infinity);
  return fewest <= Math.max(1, word.length / 3) ? known[slips.indexOf(fewest)] : undefined;
}

/** `unknown kind "kopa"; did you mean "koopa"?` */
export function unknown(what: string, word: string, known: readonly string[]): string {
  const typed = word.slice(0, LONGEST_QUOTE).toLowerCase();
  const guess =
    known.find((name) => name.split(/[-.]/).includes(typed)) ??
    nearest(typed, known) ??
    known.find((name) => typed.length >= 3 && name.startsWith(typed));
  const list = known.length <= LONGEST_LIST ? `; use ${known.join(", ")}` : "";
  return `unknown ${what} ${quote(word)}${guess ? `; did you mean "${guess}"?` : list}`;
}

export function asText(lines: readonly string[]): string {
  return lines.length > 0 ? `${lines.join("\n")}\n` : "";
}

/** A file's text, the same whichever editor saved it. */
export function cleanText(text: string): string {
  return text.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");
}
