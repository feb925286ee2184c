import { inFile, refuse } from "./input-error";
import { inUnits } from "./limits";
import { splitLines } from "./user-text";

export function checkFileSize(bytes: number, limit: number, what = "the file"): void {
  if (bytes > limit) refuse(`${what} is larger than the limit of ${inUnits(limit)}`);
}

/** Refuses a text that takes more bytes than a limit. The message calls the text `what`. */
export function checkSize(what: string, text: string, limit: number): void {
  checkFileSize(new TextEncoder().encode(text).length, limit, what);
}

/** Refuses a file in which decoding met bytes that are not text, and names their line. */
export function checkIsText(text: string, nonTextAt: number | undefined, path: string): void {
  if (nonTextAt === undefined) return;
  const line = splitLines(text.slice(0, nonTextAt)).length;
  inFile(path, () =>
    refuse("this is not text in UTF-8, or in UTF-16 with a byte-order mark", { line }),
  );
}
