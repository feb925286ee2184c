import { isAbsolute, join } from "node:path";
import type { WorldPlan } from "../../game/content/plan";
import { Campaign } from "../../playthrough/campaign/campaign";
import type { GameSource } from "../../playthrough/campaign/game-source";
import { inFile, refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { unknown } from "../../support/user-text";
import { generateWorld } from "../../worlds/generator/generate";
import { readSetPieces, type SetPieces } from "../../worlds/generator/set-pieces";
import type { Setup } from "../../worlds/runs/levels";
import { isRunText, readRun } from "../../worlds/runs/read-run";
import { readWorld, type WorldSource } from "../../worlds/world-file";
import { isUnknownName, MAPS, PIECES, PUZZLES, RUNS } from "./bundled";
import { readText } from "./text-file";

export const RANDOM = "random";
export const ADVENTURE = "adventure";

interface LoadedWorld {
  readonly source: GameSource;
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
export function chooseWorld(name: string, folder?: string, setup: Setup = {}): WorldChoice {
  const found = name.toLowerCase() === RANDOM ? undefined : findWorld(name, folder);
  const source = found && readWorldSource(found.path);
  if (found && source && isRun(source)) return chooseRun(name, found, source.text, setup);
  if (setup.hero ?? setup.rank)
    refuse(`a hero and a rank are for a run such as ${ADVENTURE}, and ${name} is a single world`);
  if (!found || !source) return generatedWorlds();
  const world = { source, plan: inFile(found.path, () => readWorld(source)) };
  return { ...naming(name, found), forSeed: () => world };
}

/** The bundled run, whatever files lie about. */
export function chooseAdventure(setup: Setup): WorldChoice {
  const path = RUNS.pathOf(ADVENTURE);
  return chooseRun(ADVENTURE, { path, isBundled: true }, readWorldSource(path).text, setup);
}

export const isRun = ({ syntax, text }: WorldSource): boolean =>
  syntax === "toml" && isRunText(text);

const naming = (name: string, { path, isBundled }: Found): Pick<WorldChoice, "name" | "path"> =>
  isBundled ? { name: name.toLowerCase() } : { name, path };

function chooseRun(name: string, found: Found, text: string, { hero, rank }: Setup): WorldChoice {
  const run = inFile(found.path, () => readRun(text));
  const heroes = run.content.edition.heroes.map((some) => some.name);
  const setup = { hero: hero?.trim().toLowerCase(), rank };
  if (setup.hero !== undefined && !heroes.includes(setup.hero))
    refuse(unknown("hero", setup.hero, heroes));
  const campaign = new Campaign(run, setup);
  return {
    ...naming(name, found),
    forSeed: (seed) => ({
      source: { syntax: "run", text, ...setup },
      plan: campaign.levelAt(seed),
    }),
  };
}

interface Found {
  readonly path: string;
  readonly isBundled: boolean;
}

export function findWorld(name: string, folder?: string): Found {
  const path = folder === undefined || isAbsolute(name) ? name : join(folder, name);
  const bundled = MAPS.find(name, path) ?? PUZZLES.find(name, path) ?? RUNS.find(name, path);
  if (!bundled && isUnknownName(name, path))
    refuse(unknown("map", name, [...MAPS.names(), RANDOM, ...RUNS.names(), ...PUZZLES.names()]));
  return { path: bundled ?? path, isBundled: bundled !== undefined };
}

export function readWorldSource(path: string): WorldSource {
  return {
    syntax: /\.toml$/i.test(path) ? "toml" : "grid",
    text: readText(path, LIMITS.fileBytes),
  };
}

function bundledPieces(): SetPieces {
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
