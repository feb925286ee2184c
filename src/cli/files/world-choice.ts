import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { WorldChoice } from "../../app/catalog";
import { Pack } from "../../app/pack";
import { gradeOfMap, GRADES, mapOfGrade } from "../../playthrough/puzzle-grades";
import { RANDOM, worldsOf } from "../../playthrough/worlds";
import { refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { unknown } from "../../support/user-text";
import type { Setup } from "../../worlds/levels/setup";
import { syntaxOfFile, type WorldSource } from "../../worlds/world-file";
import { CATALOG, isUnknownName, MAPS, PUZZLES, RUNS } from "./bundled";
import { isFolder, packFolder } from "./pack-folder";
import { readText } from "./text-file";

/** Returns the world that `--map` or a script names. A script passes its own folder. */
export function chooseWorld(name: string, folder?: string, setup: Setup = {}): WorldChoice {
  if (name.toLowerCase() === RANDOM) return CATALOG.choose(RANDOM, setup);
  if (isGeneratedPuzzle(name, folder)) return CATALOG.choose(name.toLowerCase(), setup);
  const { path, isBundled } = findWorld(name, folder);
  if (isBundled) return CATALOG.choose(name.toLowerCase(), setup);
  return { name, path, forSeed: worldsOf(readWorldSource(path), setup, name, path) };
}

/** Whether a name is that of a grade. A user's file of the same name wins, as it always has. */
export function isGeneratedPuzzle(name: string, folder = "."): boolean {
  const path = join(folder, name);
  return gradeOfMap(name.toLowerCase()) !== undefined && (!existsSync(path) || isFolder(path));
}

/** Opens the pack that a name means, if it is a folder's name and no bundled world's. */
export function findPack(name: string): Pack | undefined {
  if (!isFolder(name) || name.toLowerCase() === RANDOM || isGeneratedPuzzle(name)) return undefined;
  return findWorld(name).isBundled ? undefined : new Pack(packFolder(name));
}

interface Found {
  readonly path: string;
  readonly isBundled: boolean;
}

export function findWorld(name: string, folder?: string): Found {
  const path = folder === undefined || isAbsolute(name) ? name : pathFromScript(name, folder);
  const bundled = MAPS.find(name, path) ?? PUZZLES.find(name, path) ?? RUNS.find(name, path);
  if (!bundled && isUnknownName(name, path)) {
    const puzzles = [...PUZZLES.names(), ...GRADES.map(mapOfGrade)];
    refuse(unknown("map", name, [...MAPS.names(), RANDOM, ...RUNS.names(), ...puzzles]));
  }
  return { path: bundled ?? path, isBundled: bundled !== undefined };
}

/** How a script in `folder` names a world. The path is relative, so that both can be moved together. */
export function mapNameInScript({ name, path }: WorldChoice, folder: string): string {
  if (path === undefined) return name;
  const relativePath = relative(folder, path).replaceAll(sep, "/");
  return relativePath.includes("/") ? relativePath : `./${relativePath}`;
}

/**
 * Finds the world that a script in `folder` names. `solve` cannot know where its output will be
 * saved, so a path that is not beside the script is tried from each parent, then the current folder.
 */
function pathFromScript(name: string, folder: string): string {
  const beside = join(folder, name);
  if (!name.includes("/") || existsSync(beside)) return beside;
  const parentsOf = (path: string): string[] =>
    dirname(path) === path ? [] : [dirname(path), ...parentsOf(dirname(path))];
  const candidates = [...parentsOf(resolve(folder)), "."].map((base) => join(base, name));
  return candidates.find((path) => existsSync(path)) ?? beside;
}

export function readWorldSource(path: string): WorldSource {
  return {
    syntax: syntaxOfFile(path),
    text: readText(path, LIMITS.fileBytes),
  };
}
