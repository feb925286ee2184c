import { isAbsolute, join } from "node:path";
import type { WorldPlan } from "../../game/content/plan";
import { inFile, refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { unknown } from "../../support/user-text";
import { generateWorld } from "../../worlds/generator/generate";
import { readSetPieces, type SetPieces } from "../../worlds/generator/set-pieces";
import { readWorld, type WorldSource } from "../../worlds/world-file";
import { isUnknownName, MAPS, PIECES, PUZZLES } from "./bundled";
import { readText } from "./text-file";

export const RANDOM = "random";

interface LoadedWorld {
  readonly source: WorldSource;
  readonly plan: WorldPlan;
}

/** What `--map` stands for. */
export interface WorldChoice {
  /** A bundled name, `random`, or a path. */
  readonly name: string;
  /** Only for a world of the user's own. */
  readonly path?: string;
  forSeed(seed: string): LoadedWorld;
}

/** A path is taken from `folder`, if one is given. */
export function chooseWorld(name: string, folder?: string): WorldChoice {
  if (name.toLowerCase() === RANDOM) return generatedWorlds();
  const { path, isBundled } = findWorld(name, folder);
  const source = readWorldSource(path);
  const world = { source, plan: inFile(path, () => readWorld(source)) };
  return { ...(isBundled ? { name: name.toLowerCase() } : { name, path }), forSeed: () => world };
}

export function findWorld(name: string, folder?: string): { path: string; isBundled: boolean } {
  const path = folder === undefined || isAbsolute(name) ? name : join(folder, name);
  const bundled = MAPS.find(name, path) ?? PUZZLES.find(name, path);
  if (!bundled && isUnknownName(name, path))
    refuse(unknown("map", name, [...MAPS.names(), RANDOM, ...PUZZLES.names()]));
  return { path: bundled ?? path, isBundled: bundled !== undefined };
}

export function readWorldSource(path: string): WorldSource {
  return {
    syntax: /\.toml$/i.test(path) ? "toml" : "grid",
    text: readText(path, LIMITS.fileBytes),
  };
}

export function bundledPieces(): SetPieces {
  return readSetPieces(readText(PIECES.pathOf("set-pieces"), LIMITS.fileBytes));
}

function generatedWorlds(): WorldChoice {
  const pieces = bundledPieces();
  return {
    name: RANDOM,
    forSeed(seed) {
      const source = generateWorld(seed, pieces);
      return { source, plan: readWorld(source) };
    },
  };
}
