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
/** No keyboard repeats as fast. */
const STREAM_MS = 15;

/** How long the start of a sequence waits for its end. Esc, and Alt with a key, never get one. */
function patienceFor(start: string): number {
  const opener = start.charAt(1);
  if (opener === "[" || opener === "O") return UNFINISHED_MS;
  return start.length > 2 && STRING_OPENERS.includes(opener) ? STRING_MS : LONE_KEY_MS;
}

/** Puts the pieces of a sequence together across reads, and tells a lone Esc by the silence after it. */
export class KeyReader {
  private rest = "";
  private isEscapeFresh = false;
  private timer: NodeJS.Timeout | undefined;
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
    const goesOn = isAllRest && before !== "" && patienceFor(before) === patienceFor(rest);
    // Typing never wins a sequence more time, or one without an end would swallow every key.
    if (!goesOn || this.isMorePaste(text)) {
      this.stop();
      if (rest !== "") this.timer = setTimeout(() => this.giveUp(), patienceFor(rest));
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
