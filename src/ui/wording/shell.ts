import { printable } from "../../support/user-text";

// The game cannot know which shell will get a command that it prints, so these quote for both sh
// and PowerShell.

/**
 * These words need no quotes. PowerShell would read a bare `1kb` or `007` as a number, `a,b` as a
 * list and `@x` as a variable.
 */
const BARE = /^(?:(?!\.\d)[A-Za-z_./][\w./:=+-]*|0|[1-9]\d{0,14}|\d{4}-\d\d-\d\d[\w.-]*)$/;
/**
 * Some shell treats these characters specially between double quotes. PowerShell takes curly quotes
 * for plain ones.
 */
const LIVE_IN_DOUBLE = /[$`"!\u201c-\u201e]|\\(?:\\|$)/;
const APOSTROPHE = /['\u2018-\u201b]/;
const RUNS = /['\u2018-\u201b]+|[^'\u2018-\u201b]+/g;

/** Double quotes are preferred, because they also work in cmd. */
function quoted(word: string): string {
  return LIVE_IN_DOUBLE.test(word) ? `'${word}'` : `"${word}"`;
}

/** Quotes a word as one piece, or returns undefined if neither kind of quotes can hold all of it. */
function inOnePiece(word: string): string | undefined {
  if (BARE.test(word)) return word;
  return LIVE_IN_DOUBLE.test(word) && APOSTROPHE.test(word) ? undefined : quoted(word);
}

/** PowerShell joins quoted pieces only if the word begins bare. */
function inPieces(bareStart: string, rest: string): string {
  return bareStart + rest.replace(RUNS, (run) => (APOSTROPHE.test(run) ? `"${run}"` : `'${run}'`));
}

export function shellOption(flag: string, value: string): string {
  const word = printable(value);
  const piece = inOnePiece(word);
  return piece === undefined ? inPieces(`${flag}=`, word) : `${flag} ${piece}`;
}

export function shellPath(path: string): string {
  const word = printable(path).replace(/^-/, "./-");
  const [start] = /^[\w./]/.exec(word) ?? [];
  return inOnePiece(word) ?? (start ? inPieces(start, word.slice(1)) : inPieces("./", word));
}
