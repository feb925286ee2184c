import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { encode, encodingOf } from "./encoding";
import { inFile, refuse } from "../../support/input-error";
import { inUnits } from "../../support/limits";
import { splitLines } from "../../support/user-text";
import { attempt } from "./system-errors";

const CHUNK = 64 * 1024;

function withFile<T>(path: string, use: (descriptor: number) => T): T {
  const descriptor = openSync(path, "r");
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** The limit holds while reading, so an endless device or pipe is refused too. */
export function readBytes(path: string, limit: number): Buffer {
  const check = (size: number): void => {
    if (size > limit) refuse(`the file is larger than the limit of ${inUnits(limit)}`);
  };
  const readAll = (descriptor: number): Buffer => {
    const { size } = fstatSync(descriptor);
    check(size);
    const chunks: Buffer[] = [];
    for (let total = 0; ;) {
      const chunk = Buffer.allocUnsafe(Math.max(size - total, CHUNK));
      const length = readSync(descriptor, chunk);
      if (length === 0) return Buffer.concat(chunks);
      check((total += length));
      chunks.push(
        length < CHUNK ? Buffer.from(chunk.subarray(0, length)) : chunk.subarray(0, length),
      );
    }
  };
  return inFile(path, () => attempt("read", path, () => withFile(path, readAll)));
}

/** A few bytes from one end of a file, for a quick look at ASCII. */
export function peek(path: string, end: "first" | "last", length: number): string {
  return withFile(path, (descriptor) => {
    const bytes = Buffer.alloc(length);
    const start = end === "first" ? 0 : Math.max(0, fstatSync(descriptor).size - length);
    return bytes.toString("latin1", 0, readSync(descriptor, bytes, 0, length, start));
  });
}

/** Keeps a byte-order mark, and gives U+FFFD for bytes that are no text. */
export function decode(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  return encoding === "utf-8"
    ? bytes.toString()
    : new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
}

/** The line of the first bytes that `decode` could not take as text, if there were any. */
export function lineOfBadBytes(text: string, bytes: Buffer): number | undefined {
  const nul = text.indexOf("\0");
  const stray = text.indexOf("\ufffd");
  const isExact = (): boolean => {
    const again = encode(text, encodingOf(bytes));
    return again.equals(bytes.subarray(0, again.length));
  };
  const index = nul >= 0 || stray < 0 || isExact() ? nul : stray;
  return index < 0 ? undefined : splitLines(text.slice(0, index)).length;
}

/** A file's text, the same however it was saved. */
export function readText(path: string, limit: number): string {
  const bytes = readBytes(path, limit);
  const text = decode(bytes);
  const line = lineOfBadBytes(text, bytes);
  if (line !== undefined) {
    inFile(path, () =>
      refuse("this is not text in UTF-8, or in UTF-16 with a byte-order mark", { line }),
    );
  }
  return text.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");
}
