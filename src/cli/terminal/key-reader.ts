import { decodeKeys, type Input } from "../../ui/screen/key-decoder";

const ESC = "\x1b";
const LONE_ESCAPE_MS = 40;
const UNFINISHED_MS = 1000;

/** Puts the pieces of a sequence together across reads, and tells a lone Esc by the silence after it. */
export class KeyReader {
  private rest = "";
  private isEscapeFresh = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly deliver: (inputs: readonly Input[]) => void) {}

  read(text: string): void {
    // On a slow link, the rest of a sequence can come after its Esc was taken for a key.
    if (this.isEscapeFresh && /^[[O]/.test(text)) this.rest = ESC;
    const { inputs, rest } = decodeKeys(this.rest + text);
    this.stop();
    this.rest = rest;
    if (rest === ESC) this.timer = setTimeout(() => this.giveEscape(), LONE_ESCAPE_MS);
    else if (rest !== "") this.forgetLater();
    if (inputs.length > 0) this.deliver(inputs);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.rest = "";
    this.isEscapeFresh = false;
  }

  private giveEscape(): void {
    this.rest = "";
    this.isEscapeFresh = true;
    this.forgetLater();
    this.deliver([{ key: "escape" }]);
  }

  private forgetLater(): void {
    this.timer = setTimeout(() => this.stop(), UNFINISHED_MS);
  }
}
