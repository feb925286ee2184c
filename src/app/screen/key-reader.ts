import {
  decodeKeys,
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
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readAt = 0;

  constructor(
    private readonly deliver: (inputs: readonly Input[]) => void,
    private readonly isBound: (key: string) => boolean = () => false,
  ) {}

  read(text: string): void {
    // On a slow link, the rest of a sequence can come after its Esc was taken for a key.
    const isLateHalf = this.isEscapeFresh && /^[[O]/.test(text) && !this.isBound(text);
    const before = isLateHalf ? ESC : this.rest;
    const { inputs, rest, isAllRest } = decodeKeys(before + text);
    const isSameSequence = isAllRest && before !== "" && timeoutFor(before) === timeoutFor(rest);
    // Typing does not extend the timeout, or a sequence that never ends would swallow every key.
    if (!isSameSequence || this.isMorePaste(text)) {
      this.stop();
      if (rest !== "") this.timer = setTimeout(() => this.giveUp(), timeoutFor(rest));
    }
    this.rest = rest;
    this.readAt = Date.now();
    if (inputs.length > 0) this.deliver(inputs);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.rest = "";
    this.isEscapeFresh = false;
  }

  /** A paste comes faster than keys do, or many different characters at once. */
  private isMorePaste(text: string): boolean {
    const isText = !text.startsWith(ESC) && new Set(text).size > 2;
    return this.rest.startsWith(PASTE_START) && (isText || Date.now() - this.readAt < STREAM_MS);
  }

  private giveUp(): void {
    const wasEscape = this.rest === ESC;
    this.stop();
    if (!wasEscape) return;
    this.isEscapeFresh = true;
    this.timer = setTimeout(() => this.stop(), UNFINISHED_MS);
    this.deliver([{ key: "escape" }]);
  }
}
