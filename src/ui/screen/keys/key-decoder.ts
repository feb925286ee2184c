import type { Point } from "../../../engine/geometry";
import { isAscii } from "../../../support/cells";

/**
 * A key is given by its character, or by a name such as "enter". Arrows and the keypad are named by
 * their place on a number pad: up is "pad-8", and with Shift "shift-pad-8".
 */
export type Input =
  { readonly key: string } | ({ readonly mouse: "click" | "move" } & Point) | Edit;

/** These only change text that is being typed. They are no keys, so they can never play a turn. */
export type Edit = { readonly paste: string } | { readonly erase: "next" | "all" };

export interface Decoded {
  readonly inputs: readonly Input[];
  /** The terminal's answers to questions, each without its Esc and its terminator. */
  readonly answers?: readonly string[];
  /** An unfinished escape sequence, which the caller puts before the next read. */
  readonly rest: string;
  /** Whether the unfinished sequence was the whole text. */
  readonly isAllRest?: boolean;
}

export const SHIFT = "shift-";
export const unshifted = (key: string): string =>
  key.startsWith(SHIFT) ? key.slice(SHIFT.length) : key;
export const isWheel = (key: string): boolean => key.startsWith("wheel-");

const ESC = "\x1b";
const CTRL_C = "\x03";
const CTRL_U = "\x15";
export const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
/**
 * After Esc, each of these begins a control string of any length. Alt with the same key sends the
 * same two characters.
 */
export const STRING_OPENERS = "]P_^X";
/**
 * A long unfinished sequence is cut to this many characters at each end, which is enough to
 * recognise its start and its end.
 */
const KEPT_LENGTH = 32;
/** A paste keeps more, so that one which has been cut is still too long for any text that is asked for. */
const KEPT_OF_PASTE = 4096;

const CONTROLS: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  "\x03": "ctrl-c",
  "\x04": "ctrl-d",
  "\x0c": "ctrl-l",
  "\x1a": "ctrl-z",
};

/** Maps a sequence's last letter, or its number before a tilde, to a place on the number pad. */
const PAD: Readonly<Record<string, number>> = {
  ...{ A: 8, B: 2, C: 6, D: 4, H: 7, F: 1, E: 5, G: 5 },
  ...{ "1~": 7, "7~": 7, "4~": 1, "8~": 1, "5~": 9, "6~": 3 },
};

/**
 * The result of one step of decoding: how many characters it used, and the input that they mean, if
 * any. It is undefined if the sequence is not yet complete.
 */
type Token = { readonly length: number; readonly input?: Input | undefined } | undefined;

export function decodeKeys(text: string): Decoded {
  if (isUnmarkedPaste(text))
    return { inputs: text.includes(CTRL_C) ? [{ key: "ctrl-c" }] : [{ paste: text }], rest: "" };
  const inputs: Input[] = [];
  const answers: string[] = [];
  const found = (): Pick<Decoded, "inputs" | "answers"> =>
    answers.length > 0 ? { inputs, answers } : { inputs };
  for (let at = 0; at < text.length;) {
    const token = text[at] === ESC ? escapeSequence(text.slice(at)) : character(text, at);
    if (!token) {
      const rest = text.slice(at);
      const kept = rest.startsWith(PASTE_START) ? KEPT_OF_PASTE : KEPT_LENGTH;
      return {
        ...found(),
        rest: rest.length > 2 * kept ? rest.slice(0, kept) + rest.slice(-kept) : rest,
        isAllRest: at === 0,
      };
    }
    if (token.input) inputs.push(token.input);
    else if (text[at] === ESC) answers.push(...answerIn(text.slice(at + 1, at + token.length)));
    at += token.length;
  }
  return { ...found(), rest: "" };
}

/** These are the terminal's features, a size in pixels, its name, and a reply in kitty's protocol. */
const ANSWER = /^(\[\?[\d;]*c|\[[46];[\d;]*t|(P>\||_G)[ -~]*)/;
const ANSWER_START = /^(\[(\?[\d;]*|[46](;[\d;]*)?)?|P(>(\|[ -~]*)?)?|_(G[ -~]*)?)?$/;

const answerIn = (sequence: string): string[] => ANSWER.exec(sequence)?.slice(0, 1) ?? [];

/** Whether a text begins with one of the terminal's answers, or with a part of one. */
export const mayBeAnswer = (text: string): boolean =>
  text.startsWith(ESC) && (ANSWER_START.test(text.slice(1)) || ANSWER.test(text.slice(1)));

/**
 * Recognises a paste that the terminal did not mark, because nobody types a phrase within one read.
 * Some writing systems have no spaces, so several different letters of those count too.
 */
function isUnmarkedPaste(text: string): boolean {
  if (text.length < 4 || text.includes(ESC)) return false;
  if (/[\p{L}\p{M}]{2} +\p{L}/u.test(text)) return true;
  const unspaced =
    /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}]/gu;
  return !isAscii(text) && new Set(text.match(unspaced)).size > 3;
}

function character(text: string, at: number): Token {
  const typed = firstCharacter(text.slice(at, at + 8));
  if (typed === CTRL_U) return { length: 1, input: { erase: "all" } };
  const key = CONTROLS[typed] ?? (typed < " " ? undefined : typed.normalize("NFC"));
  return { length: typed.length, input: key === undefined ? undefined : { key } };
}

/** A letter and its accent may arrive as two code points. They are one key if they compose. */
function firstCharacter(text: string): string {
  const [first = ""] = text;
  if (isAscii(text)) return first;
  const [accented = first] = /^.\p{M}+/u.exec(text) ?? [];
  return /^.$/u.test(accented.normalize("NFC")) ? accented : first;
}

function escapeSequence(text: string): Token {
  const opener = text[1];
  if (opener === undefined) return undefined;
  if (text.startsWith(PASTE_START)) return paste(text);
  if (STRING_OPENERS.includes(opener)) return controlString(text);
  if (opener === "[" || opener === "O") return controlSequence(text, opener);
  // Esc before a control key was a key of its own. Before any other key it means Alt.
  if (opener < " ") return { length: 1, input: { key: "escape" } };
  return ofLength(text, "()#%".includes(opener) ? 3 : 1 + (character(text, 1)?.length ?? 0));
}

/** Reads a marked paste. Only Ctrl-C can interrupt one whose end marker has not arrived. */
function paste(text: string): Token {
  const end = text.indexOf(PASTE_END);
  if (end >= 0)
    return {
      length: end + PASTE_END.length,
      input: { paste: text.slice(PASTE_START.length, end) },
    };
  return text.includes(CTRL_C) ? { length: text.indexOf(CTRL_C) } : undefined;
}

/**
 * Returns where a sequence's body ends. A control code always ends it, and is then read as a key.
 */
function endOfBody(text: string): number {
  let end = 2;
  while (text.charAt(end) >= " ") end++;
  return end;
}

function controlString(text: string): Token {
  const end = endOfBody(text);
  const after = text.slice(end, end + 2);
  if (after === "" || after === ESC) return undefined;
  return { length: after === `${ESC}\\` ? end + 2 : end };
}

function ofLength(text: string, wanted: number): Token {
  const length = endOfBody(text.slice(0, wanted));
  return length < wanted && length === text.length ? undefined : { length };
}

function controlSequence(text: string, opener: string): Token {
  // The old mouse report and the Linux console's function keys do not follow the usual grammar.
  const fixedLength = opener === "[" ? { M: 6, "[": 4 }[text.charAt(2)] : undefined;
  if (fixedLength) return ofLength(text, fixedLength);
  const rxvt = rxvtKey(text);
  if (rxvt) return rxvt;

  const [body = "", parameters = "", final] = /^([ -?]*)([@-~])?/.exec(text.slice(2)) ?? [];
  const length = 2 + body.length;
  if (final === undefined) return length === text.length ? undefined : { length };
  return {
    length,
    input:
      opener === "O"
        ? keypadKey(final)
        : (mouse(parameters, final) ?? cursorKey(parameters, final)),
  };
}

/**
 * rxvt marks modifiers in its own way. An arrow ends in a small letter, after "[" for Shift and "O"
 * for Ctrl. Home and the like end in "$" for Shift, "^" for Ctrl and "@" for both.
 */
function rxvtKey(text: string): Token {
  const [match, arrow, number] = /^.(?:[[O]([a-d])|\[(\d+)[$^@])/.exec(text) ?? [];
  if (match === undefined) return undefined;
  const isShifted = arrow ? match[1] === "[" : !match.endsWith("^");
  const parameters = `${number ?? 1};${isShifted ? 2 : 1}`;
  return { length: match.length, input: cursorKey(parameters, arrow?.toUpperCase() ?? "~") };
}

function cursorKey(parameters: string, final: string): Input | undefined {
  if (!/^(\d+(;\d+)?)?$/.test(parameters)) return undefined;
  if (parameters === "3" && final === "~") return { erase: "next" };
  const place = PAD[final === "~" ? `${parseInt(parameters, 10)}~` : final];
  // The second number is one more than the sum of the modifiers, of which Shift is 1.
  const isShifted = Number(parameters.split(";")[1]) % 2 === 0;
  return place === undefined ? undefined : { key: `${isShifted ? SHIFT : ""}pad-${place}` };
}

function keypadKey(final: string): Input | undefined {
  if (final >= "p" && final <= "y") return { key: String(final.charCodeAt(0) - "p".charCodeAt(0)) };
  return final === "M" ? { key: "enter" } : cursorKey("", final);
}

function mouse(parameters: string, final: string): Input | undefined {
  const [, button, column, row] = (/^<(\d+);(\d+);(\d+)$/.exec(parameters) ?? []).map(Number);
  if (button === undefined || column === undefined || row === undefined || final !== "M")
    return undefined;
  const point = { x: column - 1, y: row - 1 };
  if (button === 64 || button === 65) return { key: button === 64 ? "wheel-up" : "wheel-down" };
  if (button === 0) return { mouse: "click", ...point };
  return button >= 32 && button <= 35 ? { mouse: "move", ...point } : undefined;
}
