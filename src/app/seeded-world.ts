import { fullSeed, isTuned } from "../playthrough/campaign/campaign";
import type { WorldFactory } from "../playthrough/worlds";
import { freshSeed, freshWords } from "./ids";

export type SeededWorld = ReturnType<WorldFactory> & { readonly seed: string };

/**
 * Makes the world of a new game, from the player's seed or a fresh one. Where seeds name a tuning,
 * the game gets its seed in full, so that whatever shows the seed stays true in later releases.
 */
export function seededWorld(forSeed: WorldFactory, chosen: string | undefined): SeededWorld {
  const first = chosen ?? freshSeed();
  const world = forSeed(first);
  if (!isTuned(world.plan)) return { ...world, seed: first };
  const seed = fullSeed(world.plan, chosen ?? freshWords());
  return { ...forSeed(seed), seed };
}
