import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isAscii, isUtf8 } from "node:buffer";
import {
  closeSync,
  constants,
  fstatSync,
  openSync,
  readFileSync,
  readSync,
  writeFileSync,
} from "node:fs";
import { checkFileSize, checkIsText } from "../../support/check-file";
import { inFile } from "../../support/input-error";
import { cleanText } from "../../support/user-text";
import { attempt } from "./system-errors";

const CHUNK = 64 * 1024;

export function withFile<T>(
  path: string,
  flags: string | number,
  use: (descriptor: number) => T,
): T {
  const descriptor = openSync(path, flags);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

const { O_APPEND, O_CREAT, O_NONBLOCK, O_RDONLY, O_TRUNC, O_WRONLY } = constants;
const FLAGS = { r: O_RDONLY, w: O_WRONLY | O_CREAT | O_TRUNC, a: O_WRONLY | O_CREAT | O_APPEND };

/**
 * Opens a file that the program found by itself, and refuses a named pipe, which would block for
 * ever. Only a path that the user typed may be a pipe, as in `--map <(mario-cli generate)`.
 */
export function withRegularFile<T>(
  path: string,
  flags: keyof typeof FLAGS | number,
  use: (descriptor: number) => T,
): T {
  const mode = typeof flags === "number" ? flags : FLAGS[flags];
  return withFile(path, mode | O_NONBLOCK, (descriptor) => {
    // The system itself gives this code when a pipe without a reader is opened for writing.
    if (fstatSync(descriptor).isFIFO()) throw Object.assign(new Error(path), { code: "ENXIO" });
    return use(descriptor);
  });
}

export function writeRegularFile(path: string, text: string, flags: "w" | "a" = "w"): void {
  withRegularFile(path, flags, (descriptor) => writeFileSync(descriptor, text));
}

/** Reads a link or a lock, which the program wrote itself in UTF-8. */
export const readSmallFile = (path: string): string =>
  withRegularFile(path, "r", (descriptor) => readFileSync(descriptor, "utf8"));

export const readRegularFile = (path: string, limit: number): Buffer =>
  readBytes(path, limit, withRegularFile);

/** Reads a whole file. The limit holds while reading, so an endless device or pipe is refused too. */
export function readBytes(
  path: string,
  limit: number,
  open: typeof withRegularFile = withFile,
): Buffer {
  const readAll = (descriptor: number): Buffer => {
    const { size } = fstatSync(descriptor);
    checkFileSize(size, limit);
    const chunks: Buffer[] = [];
    for (let total = 0; ;) {
      const chunk = Buffer.allocUnsafe(Math.max(size - total, CHUNK));
      const length = readSync(descriptor, chunk);
      if (length === 0) return Buffer.concat(chunks);
      checkFileSize((total += length), limit);
      chunks.push(
        length < CHUNK ? Buffer.from(chunk.subarray(0, length)) : chunk.subarray(0, length),
      );
    }
  };
  return inFile(path, () => attempt("read", path, () => open(path, "r", readAll)));
}

/** Decodes UTF-8, unless a byte-order mark says otherwise. Invalid bytes become U+FFFD. */
export const decode = (bytes: Buffer): string =>
  isAscii(bytes) ? bytes.toString("ascii") : legacyHookDecode(bytes);

/** Reads a file's start and end without its middle. Both lengths must be even numbers of bytes. */
export function readEnds(path: string, headLength: number, tailLength: number): string {
  return withRegularFile(path, "r", (descriptor) => {
    const { size } = fstatSync(descriptor);
    const bytes = Buffer.alloc(headLength + tailLength + 1);
    // An even number of bytes is left out, because a character may take two.
    const tailStart = Math.max(headLength, size - tailLength - (size % 2));
    const head = readSync(descriptor, bytes, 0, headLength, 0);
    const tail = readSync(descriptor, bytes, head, tailLength + 1, tailStart);
    return decode(bytes.subarray(0, head + tail));
  });
}

/** Finds where decoding first met bytes that are not text. A valid file may hold a real U+FFFD. */
export function indexOfNonText(text: string, bytes: Buffer): number | undefined {
  const index = text.search(isUtf8(bytes) || getBOMEncoding(bytes) ? /\0/ : /[\0\ufffd]/);
  return index < 0 ? undefined : index;
}

/** Reads a text file, with the same result whatever its encoding and line ends. */
export function readText(path: string, limit: number): string {
  return textOf(readBytes(path, limit), path);
}

export function textOf(bytes: Buffer, path: string): string {
  const text = decode(bytes);
  checkIsText(text, indexOfNonText(text, bytes), path);
  return cleanText(text);
}
