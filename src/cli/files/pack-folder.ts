import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { PackFolder } from "../../app/pack";
import { attempt, ifPossible } from "./system-errors";
import { readRegularFile, textOf } from "./text-file";

export const isFolder = (path: string): boolean =>
  ifPossible(() => statSync(path).isDirectory()) ?? false;

export function packFolder(folder: string): PackFolder {
  return {
    name: folder,
    paths: () =>
      attempt("read", folder, () => readdirSync(folder)).map((name) => join(folder, name)),
    read: (path, limit) => textOf(readRegularFile(path, limit), path),
  };
}

/** Opens the folder that holds a file, and gives the file's path as that folder lists it. */
export function folderAround(file: string): { folder: PackFolder; path: string } {
  return { folder: packFolder(dirname(file)), path: join(dirname(file), basename(file)) };
}
