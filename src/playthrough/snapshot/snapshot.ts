import type { WorldPlan } from "../../game/content/plan";
import type { MarioWorld } from "../../game/world/mario-world";
import { populate } from "../../game/world/populate";
import { progressOf, planAt } from "../campaign/campaign";
import { loadSnapshot } from "./load";
import { saveSnapshot } from "./save";
import type { Snapshot } from "./schema";

// `save.ts` and `load.ts` handle one world. These functions add that world's place in a run.

export const takeSnapshot = (world: MarioWorld): Snapshot => ({
  ...saveSnapshot(world),
  run: progressOf(world.plan),
});

export function openSnapshot(snapshot: Snapshot, plan: WorldPlan, seed: string): MarioWorld {
  const here = planAt(plan, seed, snapshot.run);
  // A reset rebuilds the level's start, so build it now to refuse a bad one while loading.
  if (here.onArrival) populate(here, seed);
  return loadSnapshot(snapshot, here, seed);
}

/** Builds the world of a snapshot, or the world at its first menu if there is no snapshot. */
export const worldAt = (
  snapshot: Snapshot | undefined,
  plan: WorldPlan,
  seed: string,
): MarioWorld =>
  snapshot ? openSnapshot(snapshot, plan, seed) : populate(planAt(plan, seed), seed);
