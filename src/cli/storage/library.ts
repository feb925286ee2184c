import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gamesFolder } from "../files/folders";
import { ifPossible } from "../files/system-errors";
import { peek } from "../files/text-file";
import { glanceAt } from "./glance";

// The games folder. A file's name begins with the time at which its game began.

const GAME = ".jsonl";
/** Holds the path of a game that was recorded elsewhere. */
const LINK = ".link";

export const autosavePath = (id: string): string => join(gamesFolder(), id + GAME);
export const hasPlayedBefore = (): boolean => existsSync(gamesFolder());

export function remember(id: string, path: string): void {
  ifPossible(() => {
    mkdirSync(gamesFolder(), { recursive: true });
    writeFileSync(join(gamesFolder(), id + LINK), resolve(path));
  });
}

/** The unfinished game that was played last, among the newest so many. */
export function latestUnfinished(among = Infinity): string | undefined {
  const folder = gamesFolder();
  const names = (ifPossible(() => readdirSync(folder)) ?? []).filter(
    (name) => name.endsWith(GAME) || name.endsWith(LINK),
  );
  const games = names
    .sort()
    .slice(-among)
    .flatMap(
      (name) =>
        ifPossible(() => {
          const path = name.endsWith(LINK)
            ? readFileSync(join(folder, name), "utf8")
            : join(folder, name);
          const { mtimeMs, size } = statSync(path);
          return size > 0 ? { path, mtimeMs } : undefined;
        }) ?? [],
    );
  // Without its zero bytes, ASCII in UTF-16 is ASCII.
  const isUnfinished = (path: string): boolean =>
    !glanceAt(peek(path, "last", 100).replaceAll("\0", "")).isFinished;
  return games
    .sort((a, b) => b.mtimeMs - a.mtimeMs)
    .find(({ path }) => ifPossible(() => isUnfinished(path)))?.path;
}
