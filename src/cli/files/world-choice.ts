import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { WorldChoice } from "../../app/catalog";
import { RANDOM, worldsOf } from "../../playthrough/worlds";
import { refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { unknown } from "../../support/user-text";
import type { Setup } from "../../worlds/runs/levels";
import type { WorldSource } from "../../worlds/world-file";
import { CATALOG, isUnknownName, MAPS, PUZZLES, RUNS } from "./bundled";
import { readText } from "./text-file";

export { ADVENTURE, isRun, RANDOM } from "../../playthrough/worlds";

/** Returns the world that `--map` or a script names. A script passes its own folder. */
export function chooseWorld(name: string, folder?: string, setup: Setup = {}): WorldChoice {
  if (name.toLowerCase() === RANDOM) return CATALOG.choose(RANDOM, setup);
  const { path, isBundled } = findWorld(name, folder);
  if (isBundled) return CATALOG.choose(name.toLowerCase(), setup);
  return { name, path, forSeed: worldsOf(readWorldSource(path), setup, name, path) };
}

interface Found {
  readonly path: string;
  readonly isBundled: boolean;
}

export function findWorld(name: string, folder?: string): Found {
  const path = folder === undefined || isAbsolute(name) ? name : pathFromScript(name, folder);
  const bundled = MAPS.find(name, path) ?? PUZZLES.find(name, path) ?? RUNS.find(name, path);
  if (!bundled && isUnknownName(name, path))
    refuse(unknown("map", name, [...MAPS.names(), RANDOM, ...RUNS.names(), ...PUZZLES.names()]));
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
    syntax: /\.toml$/i.test(path) ? "toml" : "grid",
    text: readText(path, LIMITS.fileBytes),
  };
}
