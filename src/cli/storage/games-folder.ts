import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gamesFolder, hasFolder } from "../files/folders";
import { ifPossible } from "../files/system-errors";
import { readSmallFile } from "../files/text-file";
import { glanceAt } from "./glance";

// The games folder. A name begins with the time at which the game came into it.

const GAME = ".jsonl";
/** Holds the path of a game that is kept elsewhere. */
const LINK = ".link";

export const freshSeed = (): string => Math.random().toString(36).slice(2, 8).padEnd(6, "0");
export const freshId = (): string =>
  `${new Date().toISOString().replace(/[:.]/g, "-")}-${freshSeed()}`;
/** By UTC, so that it is the same for everyone. */
export const dailySeed = (): string => new Date().toISOString().slice(0, 10);
export const autosavePath = (id: string): string => join(gamesFolder(), id + GAME);
export const hasPlayedBefore = (): boolean => hasFolder("data") && existsSync(gamesFolder());

/** Sees to it that a bare `resume` knows of a file. */
export function remember(path: string): void {
  ifPossible(() => {
    if (!hasFolder("data") || knownGames().includes(resolve(path))) return;
    mkdirSync(gamesFolder(), { recursive: true });
    writeFileSync(join(gamesFolder(), freshId() + LINK), resolve(path));
  });
}

/** The unfinished game that was played last, among the newest so many. */
export function latestUnfinished(among?: number): string | undefined {
  const games = knownGames(among).flatMap(
    (path) =>
      ifPossible(() => {
        const stats = statSync(path);
        return stats.isFile() && stats.size > 0
          ? { path, ...glanceAt(path, stats.size) }
          : undefined;
      }) ?? [],
  );
  return games.sort((a, b) => a.playedAt - b.playedAt).findLast((game) => !game.outcome)?.path;
}

const knownGames = (newest?: number): string[] => shelvedGames(newest).map(({ path }) => path);

export interface Shelved {
  /** The game's file. */
  readonly path: string;
  /** What stands for it in the games folder: that file, or a link to it. */
  readonly entry: string;
}

/** Oldest name first. */
export function shelvedGames(newest = Infinity): Shelved[] {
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
