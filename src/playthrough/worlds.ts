import type { WorldPlan } from "../game/content/plan";
import { inFile, refuse } from "../support/input-error";
import { unknown } from "../support/user-text";
import { generateWorld } from "../worlds/generator/generate";
import { readSetPieces } from "../worlds/generator/set-pieces";
import type { Setup } from "../worlds/levels/setup";
import { isRunText } from "../worlds/runs/read-run";
import { readWorld, type WorldSource } from "../worlds/world-file";
import { readCampaign } from "./campaign/read-campaign";
import type { GameSource } from "./game-source";

export const RANDOM = "random";
export const ADVENTURE = "adventure";
export const QUEST = "quest";

/** Makes the world that a seed plays on. Only generated worlds and runs differ by seed. */
export type WorldFactory = (seed: string) => {
  readonly source: GameSource;
  readonly plan: WorldPlan;
};

export const isRun = ({ syntax, text }: WorldSource): boolean =>
  syntax === "toml" && isRunText(text);

/** Reads a world file or a run file. Messages call the world `name`, and locate a fault in `file`. */
export function worldsOf(
  source: WorldSource,
  setup: Setup,
  name: string,
  file: string,
): WorldFactory {
  if (isRun(source)) return runOf(source.text, setup, file);
  refuseSetup(setup, name);
  const world = { source, plan: inFile(file, () => readWorld(source)) };
  return () => world;
}

export function generatedWorlds(setPieces: string): WorldFactory {
  const pieces = readSetPieces(setPieces);
  return (seed) => {
    const source = generateWorld(seed, pieces);
    return { source, plan: readWorld(source) };
  };
}

export function refuseSetup({ hero, rank, level }: Setup, name: string): void {
  if (level !== undefined)
    refuse(`a level to begin at is for a run such as ${QUEST}, and ${name} is a single world`);
  if (hero !== undefined || rank !== undefined)
    refuse(`a hero and a rank are for a run such as ${ADVENTURE}, and ${name} is a single world`);
}

function runOf(text: string, { hero, rank, level }: Setup, file: string): WorldFactory {
  const setup = { hero: hero?.trim().toLowerCase(), rank, level };
  const campaign = inFile(file, () => readCampaign(text, setup));
  const { heroes } = campaign;
  if (setup.hero !== undefined && !heroes.includes(setup.hero))
    refuse(unknown("hero", setup.hero, heroes));
  return (seed) => ({ source: { syntax: "run", text, ...setup }, plan: campaign.levelAt(seed) });
}
