import type { Writable } from "node:stream";
import { refuse } from "../../support/input-error";
import { asText } from "../../support/user-text";

const BATCH = 64 * 1024;

const ignore = (): undefined => undefined;

/** Keeps a stream's errors from crashing the program. Repeated calls add only one listener. */
export function ignoreErrors(stream: NodeJS.EventEmitter): void {
  stream.off("error", ignore).on("error", ignore);
}

/** Gathers text into large writes, waits for a slow reader, and takes a closed pipe as the end. */
export class Output {
  isClosed = false;
  private pending = "";

  constructor(private readonly stream: Writable) {
    // The write's own callback deals with the error.
    ignoreErrors(stream);
  }

  /** Whether it is time to `flush`. */
  get isFull(): boolean {
    return this.pending.length >= BATCH;
  }

  add(text: string): void {
    this.pending += text;
  }

  async print(lines: readonly string[]): Promise<void> {
    this.add(asText(lines));
    await this.flush();
  }

  async flush(): Promise<void> {
    const text = this.pending;
    this.pending = "";
    if (text === "" || this.isClosed) return;
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
      this.stream.write(text, resolve);
    });
    if (!error) return;
    this.isClosed = true;
    const isReaderGone = ["EPIPE", "EOF", "EIO", "ECONNRESET"].includes(error.code ?? "");
    if (!isReaderGone) refuse(`the output cannot be written: ${error.message}`);
  }
}
