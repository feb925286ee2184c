import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { replaceFile } from "./replace-file";
import { readRegularFile, textOf } from "./text-file";

/**
 * Replaces a file's text with what `edit` makes of it, in the same encoding. `edit` sees the
 * byte-order mark and the line ends, and runs again if another program saves the file meanwhile.
 */
export function editFile(path: string, limit: number, edit: (text: string) => string): void {
  for (let isSaved = false; !isSaved;) {
    const bytes = readRegularFile(path, limit);
    // This refuses a file that is not text, which writing back would damage.
    textOf(bytes, path);
    const encoding = getBOMEncoding(bytes) ?? "utf-8";
    const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
    const edited = Buffer.from(edit(text), encoding === "utf-8" ? "utf8" : "utf16le");
    isSaved = replaceFile(path, bytes, encoding === "utf-16be" ? edited.swap16() : edited);
  }
}
