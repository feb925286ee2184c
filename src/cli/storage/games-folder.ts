import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { freshId } from "../../app/ids";
import type { StoredGame } from "../../app/storage";
import { gamesFolder, hasFolder } from "../files/folders";
import { ifPossible, withPlainCause } from "../files/system-errors";
import { readEnds, readSmallFile } from "../files/text-file";
import { lock } from "./lock";

// Each name in the games folder begins with the time at which it was added, so names sort by age.

const GAME = ".jsonl";
/** A file with this extension holds the path of a game that is kept elsewhere. */
const LINK = ".link";
/** A file's end is read together with its byte-order mark, without which UTF-16 could not be decoded. */
const BOM_BYTES = 2;

interface FolderEntry {
  /** The file in the games folder: either the game itself or a link to it. */
  readonly entry: string;
  readonly path: string;
}

export const autosavePath = (id: string): string => join(gamesFolder(), id + GAME);
export const hasPlayedBefore = (): boolean => hasFolder("data") && existsSync(gamesFolder());

/** Adds a link to a game that is kept elsewhere, so that `saves` and a bare `resume` find it. */
export function addLink(absolutePath: string): void {
  ifPossible(() => {
    if (!hasFolder("data") || entries().some(({ path }) => path === absolutePath)) return;
    mkdirSync(gamesFolder(), { recursive: true });
    writeFileSync(join(gamesFolder(), freshId() + LINK), absolutePath);
  });
}

export function listGames(newest?: number): StoredGame[] {
  return entries(newest).map(({ entry, path }) => {
    const stats = ifPossible(() => statSync(path));
    return {
      name: basename(entry, extname(entry)),
      path,
      isLinked: path !== entry,
      size: stats?.isFile() ? stats.size : undefined,
      revision: String([stats?.size, stats?.mtimeMs, stats?.ctimeMs]),
      readStart: (length) => withPlainCause(path, () => readEnds(path, length, 0)),
      readEnd: (length) => withPlainCause(path, () => readEnds(path, BOM_BYTES, length)),
      remove: () => withPlainCause(path, () => remove({ entry, path })),
    };
  });
}

function remove({ entry, path }: FolderEntry): void {
  // The lock is optional, because a full disk has no room for one and is a good reason to remove games.
  const unlock = path === entry ? ifPossible(() => lock(path)) : undefined;
  try {
    rmSync(entry, { force: true });
  } finally {
    unlock?.();
  }
}

function entries(newest = Infinity): FolderEntry[] {
  if (!hasFolder("data")) return [];
  const folder = gamesFolder();
  return (ifPossible(() => readdirSync(folder)) ?? [])
    .filter((name) => name.endsWith(GAME) || name.endsWith(LINK))
    .sort()
    .slice(-newest)
    .flatMap((name) => {
      const entry = join(folder, name);
      const path = name.endsWith(LINK) ? ifPossible(() => readSmallFile(entry)) : entry;
      return path === undefined ? [] : { path, entry };
    });
}
