import {
  decodeKeys,
  mayBeAnswer,
  PASTE_START,
  STRING_OPENERS,
  type Input,
} from "../../ui/screen/keys/key-decoder";

const ESC = "\x1b";
const LONE_KEY_MS = 40;
const STRING_MS = 250;
const UNFINISHED_MS = 1000;
/** No keyboard repeats this fast, so reads that are closer together belong to a paste. */
const STREAM_MS = 15;

/** The start of an answer is kept this long, in case a slow link delivers the rest. */
const ANSWER_MS = 10_000;

/** Whoever has asked the terminal a question. */
interface Asker {
  readonly isAwaitingAnswer: boolean;
  /** The milliseconds for which an answer is still to be expected. */
  readonly timeDue: number;
  take(answer: string): void;
}

/** How long to wait for the rest of a sequence. The wait is short if it may be Esc, or Alt with a key. */
function timeoutFor(start: string): number {
  const opener = start.charAt(1);
  if (opener === "[" || opener === "O") return UNFINISHED_MS;
  return start.length > 2 && STRING_OPENERS.includes(opener) ? STRING_MS : LONE_KEY_MS;
}

/** Puts the pieces of a sequence together across reads, and tells a lone Esc by the silence after it. */
export class KeyReader {
  private rest = "";
  private isEscapeFresh = false;
  /** A sequence that has timed out, but may be the start of an answer. */
  private overdue: { readonly text: string; readonly isEscapeOwed: boolean } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readAt = 0;

  constructor(
    private readonly deliver: (inputs: readonly Input[]) => void,
    private readonly isBound: (key: string) => boolean = () => false,
    private readonly asker?: Asker,
  ) {}

  read(text: string): void {
    this.settleOverdue(text);
    // On a slow link, the rest of a sequence can come after its Esc was taken for a key.
    const isLateHalf = this.isEscapeFresh && /^[[O]/.test(text) && !this.isBound(text);
    const before = isLateHalf ? ESC : this.rest;
    const { inputs, answers = [], rest, isAllRest } = decodeKeys(before + text);
    const isSameSequence = isAllRest && before !== "" && timeoutFor(before) === timeoutFor(rest);
    // Typing does not extend the timeout, or a sequence that never ends would swallow every key.
    const isMoreAnswer = this.asker?.isAwaitingAnswer === true && mayBeAnswer(rest);
    if (!isSameSequence || isMoreAnswer || this.isMorePaste(text)) {
      this.stop();
      if (rest !== "") this.timer = setTimeout(() => this.giveUp(), timeoutFor(rest));
    }
    this.rest = rest;
    this.readAt = Date.now();
    for (const answer of answers) this.asker?.take(answer);
    if (inputs.length > 0) this.deliver(inputs);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.rest = "";
    this.isEscapeFresh = false;
    this.overdue = undefined;
  }

  /** Takes an overdue sequence up again if the text goes on with an answer, and else drops it. */
  private settleOverdue(text: string): void {
    const { overdue } = this;
    if (!overdue) return;
    this.overdue = undefined;
    // Once Esc has been taken for a key, a single character after it is a key too.
    const isTyped = overdue.text === ESC && !overdue.isEscapeOwed && text.length === 1;
    if (!isTyped && mayBeAnswer(overdue.text + text)) this.rest = overdue.text;
    else if (overdue.isEscapeOwed) this.takeEscape();
  }

  /** A paste comes faster than keys do, or many different characters at once. */
  private isMorePaste(text: string): boolean {
    const isText = !text.startsWith(ESC) && new Set(text).size > 2;
    return this.rest.startsWith(PASTE_START) && (isText || Date.now() - this.readAt < STREAM_MS);
  }

  private giveUp(): void {
    const { rest, asker } = this;
    this.stop();
    if (rest === ESC && asker?.timeDue) {
      this.overdue = { text: rest, isEscapeOwed: true };
      this.timer = setTimeout(() => this.takeEscape(true), asker.timeDue);
    } else if (rest === ESC) this.takeEscape(asker?.isAwaitingAnswer);
    else if (asker?.isAwaitingAnswer && mayBeAnswer(rest)) {
      this.overdue = { text: rest, isEscapeOwed: false };
      this.timer = setTimeout(() => this.stop(), ANSWER_MS);
    }
  }

  private takeEscape(mayBeginAnswer = false): void {
    this.stop();
    if (mayBeginAnswer) this.overdue = { text: ESC, isEscapeOwed: false };
    this.isEscapeFresh = true;
    this.timer = setTimeout(() => (this.isEscapeFresh = false), UNFINISHED_MS);
    this.deliver([{ key: "escape" }]);
  }
}
