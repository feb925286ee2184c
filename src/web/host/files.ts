import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { startsLikeGame, type Attachment } from "../../app/attachment";
import { checkFileSize, checkIsText } from "../../support/check-file";
import { inFile, InputError } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { cleanText } from "../../support/user-text";
import { syntaxOfFile } from "../../worlds/world-file";

/** This many bytes tell a game from a world. */
const START_BYTES = 64;
/** Several files that are opened together form a pack of this name. */
const PACK = "your files";

/** Reads the files that the player has chosen or dropped. */
export async function readFiles(file: File, ...others: readonly File[]): Promise<Attachment> {
  if (others.length > 0) return readPack([file, ...others]);
  const { name } = file;
  if (startsLikeGame(decode(await bytesOf(file, START_BYTES))))
    return { type: "game", name, text: await readText(file, LIMITS.gameFileBytes) };
  const text = await readText(file, LIMITS.fileBytes);
  return { type: "world", name, source: { syntax: syntaxOfFile(name), text } };
}

async function readPack(all: readonly File[]): Promise<Attachment> {
  const files: Record<string, string> = {};
  // One more than the limit is enough for the pack to refuse them.
  const puzzles = all.filter(({ name }) => syntaxOfFile(name) === "toml");
  for (const file of puzzles.slice(0, LIMITS.packFiles + 1))
    files[file.name] = await readText(file, LIMITS.packFileBytes);
  return { type: "pack", name: PACK, files };
}

async function readText(file: File, limit: number): Promise<string> {
  inFile(file.name, () => checkFileSize(file.size, limit));
  const bytes = await bytesOf(file, limit);
  const text = decode(bytes);
  const at = text.search(isSound(bytes) ? /\0/ : /[\0\ufffd]/);
  checkIsText(text, at < 0 ? undefined : at, file.name);
  return cleanText(text);
}

async function bytesOf(file: File, most: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, most).arrayBuffer());
  } catch {
    const message = "cannot be read; if it is a pack's folder, open the files in it";
    throw new InputError({ message }, file.name);
  }
}

const decode = (bytes: Uint8Array, fatal = false): string =>
  new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal }).decode(bytes);

function isSound(bytes: Uint8Array): boolean {
  try {
    decode(bytes, true);
    return true;
  } catch {
    return false;
  }
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}
