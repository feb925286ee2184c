import { distance } from "fastest-levenshtein";
import { firstCharacters } from "./graphemes";

const LONGEST_QUOTE = 40;
const LONGEST_LIST = 12;

/** Replaces every character that a terminal would obey instead of showing. */
export function printable(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  // These are control codes, lone surrogates, and the marks that break a line or turn its direction.
  return text.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** Makes one printable line of a name or a sentence from a file. */
export function oneLine(text: string): string {
  return printable(text.normalize("NFC").replace(/\s+/g, " ").trim());
}

export function splitLines(text: string, most?: number): string[] {
  return text.split(/\r\n?|\n/, most);
}

/** Quotes the user's own words for a message, and shortens them if they are long. */
export function quote(text: string): string {
  const start = firstCharacters(text, LONGEST_QUOTE);
  return `"${printable(start)}${start === text ? "" : "..."}"`;
}

/** Quotes a character, and adds its code point unless it is visible ASCII. */
export function quoteCharacter(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return /[!-~]/.test(character) ? quote(character) : `${quote(character)} (U+${code})`;
}

/** Finds the known name that a word is a misspelling of. Two swapped letters count as one typo. */
function nearestName(word: string, known: readonly string[]): string | undefined {
  const sorted = (text: string): string => text.split("").sort().join("");
  const typos = known.map((name) => distance(word, name) - Number(sorted(word) === sorted(name)));
  const fewest = typos.reduce((least, some) => Math.min(least, some), Infinity);
  return fewest <= Math.max(1, word.length / 3) ? known[typos.indexOf(fewest)] : undefined;
}

/** Builds a message such as `unknown kind "kopa"; did you mean "koopa"?`. */
export function unknown(what: string, word: string, known: readonly string[]): string {
  const typed = word.slice(0, LONGEST_QUOTE).toLowerCase();
  const guess =
    known.find((name) => name.split(/[-.]/).includes(typed)) ??
    nearestName(typed, known) ??
    known.find((name) => typed.length >= 3 && name.startsWith(typed));
  const list = known.length <= LONGEST_LIST ? `; use ${known.join(", ")}` : "";
  return `unknown ${what} ${quote(word)}${guess ? `; did you mean "${guess}"?` : list}`;
}

export function asText(lines: readonly string[]): string {
  return lines.length > 0 ? `${lines.join("\n")}\n` : "";
}

/** Removes a byte-order mark and unifies line ends, so that the editor makes no difference. */
export function cleanText(text: string): string {
  return text.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");
}
