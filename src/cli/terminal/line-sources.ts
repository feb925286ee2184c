import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { closeSync, openSync } from "node:fs";
import { isTooLong } from "../../support/limits";
import { splitLines } from "../../support/user-text";

/** A source of input lines. Lines that arrive together come in one batch. */
export type LineSource = AsyncIterable<readonly string[]>;

/** Unlike `readline`, this hands over a line as soon as it is too long, and skips the rest of it. */
export async function* streamLines(stream: AsyncIterable<Uint8Array>): LineSource {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = "";
  let isSkipping = false;
  for await (const chunk of stream) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    const lines = splitLines(unfinished + decoder.decode(chunk, { stream: true }));
    unfinished = lines.pop() ?? "";
    if (isSkipping && lines.shift() !== undefined) isSkipping = false;
    if (!isSkipping && isTooLong(unfinished)) {
      lines.push(unfinished);
      isSkipping = true;
    }
    if (isSkipping) unfinished = "";
    yield lines;
  }
  yield [unfinished];
}

/** readline-sync reads the controlling terminal, and throws in a process that has none. */
export function canPrompt(): boolean {
  try {
    if (process.platform !== "win32") closeSync(openSync("/dev/tty", "r"));
    return true;
  } catch {
    return false;
  }
}

/** No signal handler can run while this waits, so every turn must be saved before it. */
export async function* promptLines(): LineSource {
  const { default: prompt } = await import("readline-sync");
  for (;;) {
    let line: string;
    try {
      line = prompt.question("> ", { history: false });
    } catch {
      return;
    }
    // Ctrl-D and a hang-up read as an empty line, except that the raw input ends in a NUL.
    if (prompt.getRawInput().endsWith("\0") || !canPrompt()) return;
    yield [line];
  }
}
